/** The one way in which an entry adds to the tag. The layers below are handed what they need of it. */
import type { AttributeTable } from '../attributes/settings.js';
import type { PresenterExtensions } from '../presenters/presenter-switch.js';
import type { SceneExtensions } from '../scene/scene-builder.js';
import { refreshAll, type Watched } from './controllers/page-observers.js';
import type { ControlKind } from './controls/control.js';

interface Registered extends SceneExtensions, PresenterExtensions {
  readonly controls: readonly ControlKind[];
  /** Says what is misspelt in an element with the `given` attributes. */
  readonly findSlips: (element: Element, given: readonly string[], table: AttributeTable) => string[];
  /** Looks at a tag that was written as markup, for signs that it had no end tag. */
  readonly checkClosed: (tag: Watched) => void;
}

/** All that has been registered so far. `entries/tag.ts` gives each part its first value. */
export const registered = {} as Registered;

/**
 * Each part takes the place of the one before, so a list repeats what it keeps of `registered`. An entry may be imported
 * at any time, and the tags that are on the page already take it in.
 *
 * `elements` are by tag name. A name that another copy of the library has defined stays that copy's.
 */
export function register(
  parts: Partial<Registered>,
  elements: Readonly<Record<string, CustomElementConstructor>> = {},
): void {
  Object.assign(registered, parts);
  for (const [name, element] of Object.entries(elements))
    if (!customElements.get(name)) customElements.define(name, element);
  refreshAll();
}
