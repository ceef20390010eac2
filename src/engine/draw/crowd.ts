/**
 * A brush for very many small sprites. `drawImage` costs microseconds a call however little it draws, so a long run of
 * sprites is composed in a pixel buffer and drawn with one call. The run goes from front to back, with a bit for each
 * pixel that is already hidden, so a pixel is written once however deep the crowd stands.
 */
import { type Brush, type Command, paintCommand } from './command.js';
import type { Size } from '../geometry.js';
import { MAX_PICTURE_SIDE } from '../limits.js';
import { pagePixels, PixelBuffer } from './pixel-buffer.js';
import { type SpritePixels, pixelsOf } from './sprite-pixels.js';

/** Clearing and copying this many pixels of a buffer costs about as much as one `drawImage`. */
const PIXELS_PER_CALL = 2000;

const SHORTEST_RUN = 64;

/** For each front alpha and back alpha: the mixed alpha in the top byte, and the front's share of the colour, of 256. */
let mixes: Int32Array | undefined;

function tabulateMixes(): Int32Array {
  return Int32Array.from({ length: 256 * 256 }, (_, alphas) => {
    const frontWeight = (alphas >> 8) * 255;
    const total = frontWeight + (alphas & 255) * (255 - (alphas >> 8));
    return (Math.round(total / 255) << 24) | Math.round((frontWeight * 256) / total);
  });
}

/** A pixel with another showing through it. Neither is premultiplied. */
function over(front: number, back: number): number {
  const mix = (mixes ??= tabulateMixes())[((front >>> 24) << 8) | (back >>> 24)];
  const share = mix & 0x1ff;
  const redAndBlue = Math.imul(front & 0xff00ff, share) + Math.imul(back & 0xff00ff, 256 - share) + 0x800080;
  const green = Math.imul(front & 0xff00, share) + Math.imul(back & 0xff00, 256 - share) + 0x8000;
  return (mix & 0xff000000) | ((redAndBlue >> 8) & 0xff00ff) | ((green >> 8) & 0xff00);
}

function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

/** The 32 bits of a mask from bit `shift` of a word on. Shifts count modulo 32, so the next word takes two. */
function bitsAt(mask: Int32Array, word: number, shift: number): number {
  return (mask[word] >>> shift) | ((mask[word + 1] << 1) << (31 - shift));
}

function setBitsAt(mask: Int32Array, word: number, shift: number, bits: number): void {
  mask[word] |= bits << shift;
  mask[word + 1] |= (bits >>> 1) >>> (31 - shift);
}

class CrowdBuffer {
  readonly buffer: PixelBuffer;
  readonly #pixels: Int32Array;
  /** A bit for each pixel that nothing further back can show in. A word of margin at each side is always set. */
  readonly #hidden: Int32Array;
  readonly #margins: Int32Array;
  /** A bit for each pixel that a soft sprite has painted. Only those need reading, and mixing with what lies behind. */
  readonly #veiled: Int32Array;
  #hasVeils = false;
  readonly #stride: number;

  constructor({ width, height }: Size) {
    this.buffer = new PixelBuffer(width, height);
    this.#pixels = new Int32Array(this.buffer.pixels.buffer);
    const stride = (this.#stride = (width >> 5) + 3);
    this.#margins = new Int32Array(stride * height);
    for (let row = 0; row < this.#margins.length; row += stride) {
      this.#margins[row] = this.#margins[row + stride - 1] = -1;
      this.#margins[row + stride - 2] = -1 << width;
    }
    this.#hidden = this.#margins.slice();
    this.#veiled = new Int32Array(this.#margins.length);
  }

  /** Shows a run of sprites, the first at the back, at the places of the commands from `from` on. */
  compose(run: readonly SpritePixels[], commands: readonly Command[], from: number): void {
    this.buffer.clear();
    this.#hidden.set(this.#margins);
    if (this.#hasVeils) this.#veiled.fill(0);
    this.#hasVeils = false;
    for (let index = run.length - 1; index >= 0; index--)
      this.#paintUnder(run[index], commands[from + index]);
    this.buffer.flip();
  }

  /** Puts a sprite behind all that the buffer holds. */
  #paintUnder(sprite: SpritePixels, { x: left, y: top }: Command): void {
    const { width, height, pixels: source, visible, opaque, isSoft } = sprite;
    const { width: bufferWidth, height: bufferHeight } = this.buffer;
    const pixels = this.#pixels;
    const hidden = this.#hidden;
    const veiled = this.#veiled;
    const hasVeils = (this.#hasVeils ||= isSoft);
    const stride = this.#stride;
    const firstRow = Math.max(0, -top);
    const endRow = Math.min(height, bufferHeight - top);
    const shift = left & 31;

    for (let column = 0, band = 0; column < width; column += 32, band += height) {
      const x = left + column;
      if (x <= -32 || x >= bufferWidth) continue;
      let word = (top + firstRow) * stride + (x >> 5) + 1;
      for (let row = firstRow; row < endRow; row++, word += stride) {
        const showing = visible[band + row] & ~bitsAt(hidden, word, shift);
        if (!showing) continue;
        const from = row * width + column;
        const to = (top + row) * bufferWidth + x;
        let hiding = opaque[band + row];
        let mixing = hasVeils ? showing & bitsAt(veiled, word, shift) : 0;
        // Taking a pixel from each end halves the turns of the loop.
        for (let copying = showing ^ mixing; copying;) {
          const first = highestBit(copying & ~(copying - 1));
          const last = highestBit(copying);
          copying &= ~((1 << first) | (1 << last));
          pixels[to + first] = source[from + first];
          pixels[to + last] = source[from + last];
        }
        while (mixing) {
          const bit = highestBit(mixing);
          mixing ^= 1 << bit;
          const mixed = (pixels[to + bit] = over(pixels[to + bit], source[from + bit]));
          hiding |= (((mixed >>> 24) + 1) >> 8) << bit;
        }
        if (isSoft) setBitsAt(veiled, word, shift, showing);
        setBitsAt(hidden, word, shift, hiding);
      }
    }
  }
}

const buffers = new WeakMap<Size, CrowdBuffer>();

function bufferFor(area: Size): CrowdBuffer {
  const [width, height] = [area.width, area.height].map(Math.ceil);
  let crowd = buffers.get(area);
  if (crowd?.buffer.width !== width || crowd.buffer.height !== height)
    buffers.set(area, (crowd = new CrowdBuffer({ width, height })));
  return crowd;
}

/** The pixels of the commands from one on, as far as they can be read. */
function runFrom(commands: readonly Command[], from: number, isSmooth: boolean): SpritePixels[] {
  const run: SpritePixels[] = [];
  for (let sprite; from < commands.length && (sprite = pixelsOf(commands[from], isSmooth)); from++)
    run.push(sprite);
  return run;
}

/** How many sprites in a row it takes for a buffer to pay. */
function shortestRunIn({ width, height }: Size): number {
  const fitsBuffer = Math.max(width, height) <= MAX_PICTURE_SIDE;
  return fitsBuffer ? Math.max(SHORTEST_RUN, (width * height) / PIXELS_PER_CALL) : Infinity;
}

/** The pixels of the buffer that so many sprites in an area are composed in, if they are. */
export function crowdPixels(count: number, area: Size): number {
  return count < shortestRunIn(area) ? 0 : pagePixels(area);
}

/** Paints as `paintEach` does. Where half-transparent pixels overlap, rounding can differ by a few parts in 255. */
export const paintCrowd: Brush = (context, commands, area) => {
  const shortestRun = shortestRunIn(area);
  for (let from = 0; from < commands.length;) {
    const run =
      commands.length - from < shortestRun ? [] : runFrom(commands, from, context.imageSmoothingEnabled);
    const to = from + Math.max(run.length, 1);
    if (run.length < shortestRun) {
      for (let index = from; index < to; index++) paintCommand(context, commands[index], area);
    } else {
      const crowd = bufferFor(area);
      crowd.compose(run, commands, from);
      crowd.buffer.paint(context);
    }
    from = to;
  }
};
