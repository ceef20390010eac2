import { MAX_STEPS } from '../../engine/limits.js';
import { type Bytes, type Cel, littleAt, type Reel, textAt } from './cel.js';

const EXTENSION = 0x21;
const IMAGE = 0x2c;
const TRAILER = ';';
const CONTROL_LABEL = 0xf9;
const LOOP_LABEL = /^\xff.(NETSCAPE2\.0|ANIMEXTS1\.0)/s;

/** Browsers take 4 for 3, as an early form of the standard had it. */
const DISPOSALS: Cel['disposal'][] = ['keep', 'keep', 'clear', 'restore', 'restore'];

function paletteLength(flags: number): number {
  return flags & 0x80 ? 3 << ((flags & 7) + 1) : 0;
}

/** Where a chain of data blocks ends. */
function endOfBlocks(bytes: Bytes, at: number): number {
  while (bytes[at]) at += bytes[at] + 1;
  return at + 1;
}

export function readGif(bytes: Bytes): Reel | undefined {
  if (textAt(bytes, 0, 4) !== 'GIF8') return undefined;
  const reel: Reel = { cels: [], passes: 1 };
  const headEnd = 13 + paletteLength(bytes[10]);
  let control = bytes.subarray(0, 0);
  for (let at = headEnd; reel.cels.length <= MAX_STEPS;) {
    const kind = bytes[at];
    // Browsers take any other byte for the end.
    if (kind !== EXTENSION && kind !== IMAGE) break;
    const end = endOfBlocks(bytes, kind === IMAGE ? at + 11 + paletteLength(bytes[at + 9]) : at + 2);
    if (end > bytes.length) return { ...reel, isCutShort: true };
    if (kind === IMAGE) {
      reel.cels.push(celOf(bytes.subarray(10, headEnd), control, bytes.subarray(at, end)));
      control = bytes.subarray(0, 0);
    } else if (bytes[at + 1] === CONTROL_LABEL) {
      control = bytes.subarray(at, end);
    } else if (end - at > 18 && LOOP_LABEL.test(textAt(bytes, at + 1, 13)) && bytes[at + 15] === 1) {
      // It counts the repeats after the first pass.
      const repeats = littleAt(bytes, at + 16, 2);
      reel.passes = repeats ? repeats + 1 : undefined;
    }
    at = end;
  }
  return reel;
}

/** `palette` is the file's own with the flags before it. The still file has the cel's size, with the cel at its corner. */
function celOf(palette: Bytes, control: Bytes, image: Bytes): Cel {
  const [x, y, width, height] = [1, 3, 5, 7].map((at) => littleAt(image, at, 2));
  const isTransparent = !!(control[3] & 1);
  return {
    x,
    y,
    width,
    height,
    file: [
      'GIF89a',
      image.subarray(5, 9),
      palette,
      control,
      Uint8Array.of(IMAGE, 0, 0, 0, 0),
      image.subarray(5),
      TRAILER,
    ],
    delay: 10 * littleAt(control, 4, 2),
    replaces: !isTransparent,
    disposal: DISPOSALS[(control[3] >> 2) & 7] ?? 'keep',
  };
}
