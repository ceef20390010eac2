import type { AttributeTable } from '../attributes/settings.js';
import { nameSlips } from '../attributes/slips.js';
import { didYouMean, likelyWord } from '../attributes/spelling.js';
import { UNCLOSED } from './slips.js';
import { wereUnclosed } from './unclosed-tag.js';

const SCENE_ELEMENTS = ['sprite-actor', 'sprite-tilemap', 'sprite-dots', 'sprite-view', 'sprite-sound'];

/** A message, with the likely word, for each attribute and each child of a tag that was meant to be one of ours. */
export function speltSlips(element: Element, given: readonly string[], table: AttributeTable): string[] {
  return [
    ...(wereUnclosed.has(element) ? [UNCLOSED] : []),
    ...nameSlips(given, table),
    ...(element.localName === 'sprite-applet' ? elementSlips(element) : []),
  ];
}

/** A message for each child that is named like a scene element, and is none. */
function elementSlips(tag: Element): string[] {
  const names = new Set([...tag.querySelectorAll(':not(:defined)')].map(({ localName }) => localName));
  return [...names].flatMap((name) => {
    const [, word] = /^sprite-(?!applet$)(.+)/.exec(name) ?? [];
    if (!word || SCENE_ELEMENTS.includes(name)) return [];
    const meant = likelyWord(name, SCENE_ELEMENTS) ?? SCENE_ELEMENTS.find((each) => each.includes(word));
    return `<${name}> is not a scene element${didYouMean(meant && `<${meant}>`)}`;
  });
}
