/** The text atlases of libGDX, in the format before 1.9.13 and the one since, as the JSON that a packer would have written. */
import { MAX_STEPS } from '../../engine/limits.js';
import { fail } from '../loader.js';

/** A name, and the `key: values` lines after it. */
interface Section {
  readonly name: string;
  readonly fields: Map<string, string>;
}

/** Quarter turns clockwise, by what `rotate` says. It counts degrees the other way. */
const TURNS = new Map<unknown, true | -1>([
  ['true', -1],
  ['90', -1],
  ['270', true],
]);

export function fromLibgdx(text: string, url: string): object {
  const pages = pagesIn(text, url).filter((sections) => sections.length > 1);
  const isAtlas = pages.some((sections) =>
    sections.some(({ fields }) => fields.has('xy') || fields.has('bounds')),
  );
  if (!isAtlas) fail(url, 'is not a libGDX atlas: no region in it has bounds or xy');
  return {
    textures: pages.map(([page, ...regions]) => ({ image: page.name, frames: regions.map(frameOf) })),
  };
}

/** A blank line ends a page. Its first section names the image, and the others are its regions. */
function pagesIn(text: string, url: string): Section[][] {
  const pages: Section[][] = [[]];
  let sections = 0;
  for (const [whole] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    const line = whole.trim();
    const page = pages.at(-1)!;
    // An image may be named by a path with a drive.
    const colon = /^[a-z]:[\\/]/i.test(line) ? -1 : line.indexOf(':');
    if (!line) {
      if (page.length) pages.push([]);
    } else if (colon >= 0) {
      page.at(-1)?.fields.set(line.slice(0, colon).trim(), line.slice(colon + 1).trim());
    } else {
      if (++sections > 2 * MAX_STEPS) fail(url, `has more than ${MAX_STEPS} regions`);
      page.push({ name: line, fields: new Map() });
    }
  }
  return pages;
}

function frameOf({ name, fields }: Section): object {
  const numbers = (...keys: string[]): number[] =>
    keys.flatMap((key) => fields.get(key)?.split(',', 4).map(Number) ?? []);
  const [x, y, w, h] = numbers('bounds', 'xy', 'size');
  const [left = 0, bottom = 0] = numbers('offsets', 'offset');
  const [width = w, height = h] = fields.has('offsets') ? numbers('offsets').slice(2) : numbers('orig');
  const [index = -1] = numbers('index');
  const rotate = fields.get('rotate');
  return {
    filename: index < 0 ? name : `${name}_${index}`,
    // No packer of rectangles stores one upside down, and it would be drawn wrongly.
    frame: rotate === '180' ? {} : { x, y, w, h },
    rotated: TURNS.get(rotate),
    spriteSourceSize: { x: left, y: height - bottom - h },
    sourceSize: { w: width, h: height },
  };
}
