/** What the names of an atlas's frames tell. Packers write frames as they fit, so order and grouping are in the names. */
import type { Animation, Frame, Sheet } from '../../engine/draw/sheet.js';
import { MAX_STEPS } from '../../engine/limits.js';
import type { Fields } from '../fields.js';
import { entriesIn } from './document.js';

export interface NamedFrame extends Frame {
  readonly name: string;
}

export interface NamedSheet extends Sheet {
  readonly frames: readonly NamedFrame[];
}

/** What follows the stem in `walk/1.png`, `walk_01@2x`, `walk.003` and `Walk (1).png`. */
const ENDING = /([ _./(:-]{0,3}(\d{1,9})\)?)?(@\dx)?(\.[a-z]{3,8})?$/i;

export function splitName(name: string): [stem: string, number: number] {
  const { index, 2: number = 0 } = ENDING.exec(name)!;
  return [name.slice(0, index), +number];
}

/** Plays the frames in the natural order of their names, and has an animation for each group of those. */
export function sheetByNames(frames: readonly NamedFrame[]): NamedSheet {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const order = [...frames.keys()].sort((a, b) => compare(frames[a].name, frames[b].name));
  const groups = new Map<string, number[]>();
  for (const index of order) {
    const [name] = splitName(frames[index].name);
    if (name) (groups.get(name) ?? groups.set(name, []).get(name)!).push(index);
  }
  return { frames, order, animations: [...groups].map(([name, frames]) => ({ name, frames })) };
}

/** TexturePacker's lists of frame names. */
export function listedAnimations(atlas: Fields, frames: readonly NamedFrame[]): Animation[] {
  const indexes = new Map<unknown, number>(frames.map(({ name }, index) => [name, index]));
  return entriesIn(atlas.child('animations')).map(([name, list]) => {
    const found = Object.entries(list.json).map(([, frame]) => indexes.get(frame) ?? -1);
    return { name, frames: found.includes(-1) || found.length > MAX_STEPS ? [] : found };
  });
}
