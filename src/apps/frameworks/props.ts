/** What a template may give an attribute, worked out from the type of its property. */

/** The text that stands for a value. A list is text in a syntax of its own, as `100|50` or `0-3,2`. */
type TextOf<Value> = Value extends number
  ? `${number}`
  : Value extends boolean
    ? `${Value}` | ''
    : Value extends unknown[]
      ? string
      : never;

export type VueProps<Properties> = {
  [Name in keyof Properties]?: Exclude<Properties[Name], unknown[]> | TextOf<Properties[Name]>;
};

/** On the server React leaves out an attribute that is `false`, which would turn it back on. `"false"` arrives. */
export type ReactProps<Properties> = {
  [Name in keyof Properties]?: Exclude<VueProps<Properties>[Name], false>;
};

/** What a script may set a property to: its value, its text, a list of either, or nothing. */
export type Settable<Value> = Value extends undefined
  ? never
  : Value extends number
    ? Value | `${number}${string}`
    : Value extends (infer Entry)[]
      ? readonly (Entry | string)[] | string
      : string extends Value
        ? string | readonly string[]
        : Value | TextOf<Value>;
