/**
 * Aseprite's tags count the frames of the source file, and all are written whatever was exported. Its frame names tell
 * which entries those are, also with Split Layers, Split Tags, Ignore Empty or several files in one sheet.
 */
import type { Direction } from '../../engine/time/timeline.js';
import type { Fields } from '../fields.js';
import { nameIn } from './document.js';
import { type NamedFrame, type NamedSheet, sheetByNames } from './frame-names.js';

/** One frame of a source file. */
interface Picture {
  readonly title?: string;
  /** The tag that it was split into. */
  readonly tag?: string;
  readonly number: number;
  readonly layers: NamedFrame[];
}

interface Tag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

/** `title (layer) #tag number.aseprite` */
const DEFAULT_NAME = /^(.*?)(?: \(([^(]*)\))?(?: #([^#]*?))?(?: (\d+))?\.ase(?:prite)?$/i;

/** Tags overlap, so together they may hold more frames than the atlas. */
const MAX_TAGGED_FRAMES = 1e6;

export function asepriteSheet(entries: NamedFrame[], listed: [key: string, tag: Fields][]): NamedSheet {
  const pictures = picturesOf(entries);
  const frames = pictures.map(({ layers: [lowest, ...over] }) => ({ ...lowest, over }));
  if (!listed.length) return { ...sheetByNames(frames), order: undefined };

  const tags = listed.map(([key, tag]) => ({
    name: nameIn(tag, 'name') ?? key,
    from: +tag.text('from'),
    to: +tag.text('to'),
  }));
  const holds = matcher(tags, pictures);
  let tagged = 0;
  const animations = listed.map(([, tag], at) => {
    const held = [...pictures.keys()].filter((index) => holds(at, index));
    if ((tagged += held.length) > MAX_TAGGED_FRAMES)
      tag.fail(`has more than ${MAX_TAGGED_FRAMES} frames in meta.frameTags`);
    return {
      name: tags[at].name,
      frames: held,
      direction: directionOf(tag.text('direction')),
      passes: Math.abs(parseInt(tag.text('repeat'))) || undefined,
    };
  });
  return { frames, animations };
}

/** Its `forward`, like any word that is not ours, plays as `normal` does. */
function directionOf(word: string): Direction {
  return word.replace('pingpong', 'alternate').replace('_', '-') as Direction;
}

/** Puts the layers of each frame together. Entries with names of another form are numbered as they come. */
function picturesOf(entries: NamedFrame[]): Picture[] {
  const clips = new Map<string, Record<number, Picture>>();
  entries.forEach((entry, index) => {
    const [, title, layer, tag, number = title ? 0 : index] = DEFAULT_NAME.exec(entry.name) ?? [];
    const key = `${title}#${tag}`;
    const clip = clips.get(key) ?? {};
    (clip[layer ? +number : index] ??= { title, tag, number: +number, layers: [] }).layers.push(entry);
    clips.set(key, clip);
  });
  return [...clips.values()].flatMap((clip) => Object.entries(clip).map(([, picture]) => picture));
}

/** Says whether a tag holds a picture, each by its index. A tag that is in doubt holds none. */
function matcher(tags: Tag[], pictures: Picture[]): (tag: number, picture: number) => boolean {
  const titles = [...new Set(pictures.map(({ title }) => title))];
  const isOneFile = titles.length < 2;
  const first = pictures[0].number;
  const span = pictures.at(-1)!.number - first + 1;
  const extent = Math.max(...tags.map(({ to }) => to + 1 || 0));
  const count = pictures.length;
  const isWhole = isOneFile ? extent <= count && span === count : extent === count;

  // A file's tags are written by rising start, the longer first. One that is out of that order begins the next file's.
  let file = 0;
  const files = tags.map(({ from, to }, at) => {
    const before = tags[at - 1];
    return before && (from - before.from || before.to - to) <= 0 ? ++file : file;
  });
  const titleOf = (at: number): string | undefined | false =>
    isOneFile ? titles[0] : file + 1 === titles.length && titles[files[at]];

  // An export of one tag is numbered from 0, so only its length tells which it is.
  const suspects =
    isOneFile && !first && extent > span ? tags.filter(({ from, to }) => to - from + 1 === span) : [];

  return (at, index) => {
    const { name, from, to } = tags[at];
    const { title, tag, number } = pictures[index];
    if (tag) return tag === name && title === (titleOf(at) || title);
    if (isWhole) return index >= from && index <= to;
    if (suspects.length) return suspects.length === 1 && tags[at] === suspects[0];
    return title === titleOf(at) && number >= from && number <= to && (!!title || to < span);
  };
}
