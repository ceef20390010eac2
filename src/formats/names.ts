/** Between the names of files, as attributes and other files give them, and their URLs. */
import { MAX_STEPS } from '../engine/limits.js';
import { countThrough } from '../engine/time/timeline.js';
import { fail, resolveUrl } from './loader.js';

const USED_AS_IT_IS =
  /^[a-z][a-z\d+.-]*:|\?|\.(a?png|ase(prite)?|atlas|avif|bmp|gif|ico|jfif|jpe?g|jxl|json|pack|svg|txt|webp|xml)(#|$)/i;

const RANGE = /\{\s*(\d+)\s*\.\.\s*(\d+)\s*\}/;

/** An escape is a part of its own, so that the digits of `%20` never join the number after it. */
const ESCAPE_OR_NUMBER = /(%[\da-f]{2}|\d+)/i;

/** A folder's address with its last slash, without which a name would resolve beside the folder and not in it. */
export function asFolder(address: string): string {
  return address.replace(/[\\/]?$/, '/');
}

/** On a disk, `#` and `%` are letters like any other. A `%` that already begins an escape is left as one. */
export function escapeDiskPath(path: string): string {
  return path.replace(/#|%(?![\da-f]{2})/gi, encodeURIComponent);
}

/** The URL of one image. A bare name gets `.gif`, as it did in the applet. */
export function imageUrl(name: string, base: string): string {
  return resolveUrl(USED_AS_IT_IS.test(name) ? name : `${name}.gif`, base);
}

/** Whether a name is that of a photograph or a drawing, and so of neither pixel art nor an animated image. */
export function isSmoothArt(name = ''): boolean {
  return /(\.|^data:image\/)(avif|jfif|jpe?g|svg)\b/i.test(name);
}

/** The names in a list such as `a.png|T{01..12}.gif`. */
export function expandNames(list: string): string[] {
  const names: string[] = [];
  for (const entry of list.split('|')) {
    const name = entry.trim();
    const [, first = '0', last = first] = RANGE.exec(name) ?? [];
    const digits = /\b0\d/.test(`${first} ${last}`) ? Math.max(first.length, last.length) : 0;
    const numbers =
      countThrough(+first, +last, names.length) ?? fail(list, `names more than ${MAX_STEPS} images`);
    if (name) names.push(...numbers.map((number) => name.replace(RANGE, `${number}`.padStart(digits, '0'))));
  }
  return names.length ? names : fail(list, 'names no image');
}

export function imageUrls(list: string, base: string): string[] {
  return expandNames(list).map((name) => imageUrl(name, base));
}

/** The reverse of `expandNames`: a range such as `T{1..10}.gif` where the names form one, else a list. */
export function compressNames(names: readonly string[]): string {
  const list = names.join('|');
  const [first, last] = [names[0], names.at(-1)!].map((name) => name.split(ESCAPE_OR_NUMBER));
  const at = first.findIndex((part, index) => part !== last[index]);
  if (Math.abs(+last[at] - +first[at]) !== names.length - 1) return list;
  first[at] = `{${first[at]}..${last[at]}}`;
  const range = first.join('');
  // Only the ends were looked at. The names between them may skip, repeat or be padded otherwise.
  return expandNames(range).join('|') === list ? range : list;
}
