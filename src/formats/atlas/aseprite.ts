/**
 * Aseprite's tags count the frames of the source file, and all are written whatever was exported. Its frame names tell
 * which entries those are, also with Split Layers, Split Tags, Ignore Empty or several files in one sheet.
 */
import type { Direction } from '../../engine/time/timeline.js';
import type { Fields } from '../fields.js';
import { nameIn } from './document.js';
import { type NamedFrame, type NamedSheet, sheetByNames, splitName } from './frame-names.js';

/** One frame of a source file. */
interface Picture {
  /** The file's name, or with a format of the artist's own all that comes before the number. */
  readonly title: string;
  /** The tag that it was split into, or nothing. */
  readonly tag: string;
  readonly number: number;
  readonly layers: NamedFrame[];
}

interface Tag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

/** By default a frame's number follows `title (layer) #tag`. A number in brackets is a copy's, and no layer. */
const STEM = /^(.*?)(?: \((\D[^(]*)\))?(?: #([^#]*))?$/s;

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
  const framesOf = matcher(tags, pictures);
  let tagged = 0;
  const animations = listed.map(([, tag], at) => {
    const frames = framesOf(tags[at], at);
    if ((tagged += frames.length) > MAX_TAGGED_FRAMES)
      tag.fail(`has more than ${MAX_TAGGED_FRAMES} frames in meta.frameTags`);
    const word = tag.text('direction').replace('pingpong', 'alternate').replace('_', '-');
    return {
      name: tags[at].name,
      frames,
      direction: word === 'forward' ? undefined : (word as Direction),
      passes: Math.abs(parseInt(tag.text('repeat'))) || undefined,
    };
  });
  return { frames, animations };
}

/** Puts the layers of each frame together. A layer may lack some frames, and keys that are numbers sort themselves. */
function picturesOf(entries: NamedFrame[]): Picture[] {
  const clips = new Map<unknown, Record<number, Picture>>();
  for (const entry of entries) {
    const [stem, number] = splitName(entry.name);
    const [, title, layer, tag = ''] = STEM.exec(stem)!;
    const key = layer ? title + tag : entry;
    const clip = clips.get(key) ?? {};
    (clip[number] ??= { title, tag, number, layers: [] }).layers.push(entry);
    clips.set(key, clip);
  }
  return [...clips.values()].flatMap((clip) => Object.entries(clip).map(([, picture]) => picture));
}

/** Gives the pictures of a tag, which is at an index among all. One that is in doubt has none. */
function matcher(tags: Tag[], pictures: Picture[]): (tag: Tag, at: number) => number[] {
  const titles = [...new Set(pictures.map(({ title }) => title))];
  const indexes = [...pictures.keys()];
  const labels = pictures.map(({ title, tag }) => (tag ? `${title}_${tag}` : title));
  const numbers = pictures.map(({ number }) => number);
  const extent = Math.max(...tags.map(({ to }) => to + 1 || 0));
  const count = pictures.length;

  // A file's tags are written by rising start, the longer first. One that is out of that order begins the next file's.
  let lastFile = 0;
  const files = tags.map(({ from, to }, at) => {
    const before = tags[at - 1];
    return titles.length > 1 && before && (from - before.from || before.to - to) <= 0 ? ++lastFile : lastFile;
  });

  // Tags count the entries if those are numbered through, or if the tags reach further than any name's number.
  const isInOrder = numbers.every((number, index) => number === numbers[0] + index);
  const isWhole =
    extent <= count && (isInOrder || ((!lastFile || extent === count) && extent > Math.max(...numbers) + 1));

  // An export of one tag is numbered from 0, so only its length tells which it is.
  const suspects = isInOrder && !numbers[0] ? tags.filter(({ from, to }) => to - from + 1 === count) : [];

  return (wanted, at) => {
    const { name, from, to } = wanted;
    const named = indexes.filter((index) => labels[index].endsWith(name));
    if (named.length === to - from + 1) return named;
    const file = lastFile + 1 === titles.length && titles[files[at]];
    return indexes.filter((index) => {
      const { title, tag, number } = pictures[index];
      if (isWhole) return index >= from && index <= to;
      if (suspects.length) return suspects.length === 1 && wanted === suspects[0];
      return title === file && (tag ? tag === name : number >= from && number <= to);
    });
  };
}
