/** What the tag alone can tell of markup that is nearly right. `spelt-slips.ts` and `unclosed-tag.ts` tell more. */
import type { AttributeTable } from '../attributes/settings.js';

export const UNCLOSED = 'has no end tag: write </sprite-applet>, not />';

/** A message for each name that begins as ours do, and is none of them. */
export function unknownNames(_: Element, given: readonly string[], table: AttributeTable): string[] {
  return given.flatMap((name) =>
    /^(spr|backg|src$)/.test(name) && !(name in table) ? `${name} is not one of its attributes` : [],
  );
}

/** A tag that is never closed is last in its parent, and holds what should have followed it. */
export function warnIfUnclosed(tag: Element): void {
  if (!tag.nextSibling && tag.textContent.trim() && /^\s|<(p|div|h\d|br)\b/.test(tag.innerHTML))
    console.warn(`<sprite-applet> hides its children, as fallback or because it ${UNCLOSED}`);
}
