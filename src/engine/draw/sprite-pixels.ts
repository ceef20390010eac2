/** A sprite's pixels, read once, in the form that the crowd brush copies from. */
import { createSoftContext } from './canvas.js';
import { type Command, isSurface, paintCommandAt } from './command.js';
import { readsExactly } from './noise.js';
import type { Frame } from './sheet.js';

export interface SpritePixels {
  readonly width: number;
  readonly height: number;
  readonly flip: number;
  readonly isSmooth: boolean;
  readonly pixels: Int32Array;
  /** For each band of 32 columns and each of its rows, a bit for every pixel that shows at all, leftmost lowest. */
  readonly visible: Int32Array;
  /** The same for pixels that hide what is under them. */
  readonly opaque: Int32Array;
  /** Whether it has pixels that show, but do not hide. */
  readonly isSoft: boolean;
}

/** The canvas draws a larger sprite faster than a script can. */
const MAX_PIXELS = 128 * 128;

/** A frame that is drawn at ever new sizes, as in a zoom, is not worth reading at each. */
const MAX_FORMS_PER_FRAME = 16;

/** The sizes and flips that each frame has been read in. Null marks a frame whose pixels may not be read. */
const forms = new WeakMap<Frame, SpritePixels[] | null>();

export function pixelsOf(command: Command, isSmooth: boolean): SpritePixels | undefined {
  const { source, width, height, flip } = command;
  if (isSurface(source) || Number.isNaN(command.revision) || width * height > MAX_PIXELS) return undefined;
  let known = forms.get(source);
  if (known === null) return undefined;
  if (!known) forms.set(source, (known = []));
  for (const form of known)
    if (form.flip === flip && form.width === width && form.height === height && form.isSmooth === isSmooth)
      return form;
  if (known.length === MAX_FORMS_PER_FRAME) return undefined;

  const pixels = readPixels(command, isSmooth);
  if (!pixels) return void forms.set(source, null);
  const form = { width, height, flip, isSmooth, pixels, ...masksOf(pixels, width, height) };
  known.push(form);
  return form;
}

function readPixels(command: Command, isSmooth: boolean): Int32Array | undefined {
  const { width, height } = command;
  if (!readsExactly()) return undefined;
  const context = createSoftContext(width, height);
  context.imageSmoothingEnabled = isSmooth;
  try {
    paintCommandAt(context, command, 0, 0);
    return new Int32Array(context.getImageData(0, 0, width, height).data.buffer);
  } catch {
    // The image is from another origin, without CORS, or cannot be painted at all.
    return undefined;
  }
}

function masksOf(
  pixels: Int32Array,
  width: number,
  height: number,
): Pick<SpritePixels, 'visible' | 'opaque' | 'isSoft'> {
  const visible = new Int32Array(Math.ceil(width / 32) * height);
  const opaque = visible.slice();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const alpha = pixels[y * width + x] >>> 24;
      const word = (x >> 5) * height + y;
      if (alpha) visible[word] |= 1 << x;
      if (alpha === 255) opaque[word] |= 1 << x;
    }
  }
  return { visible, opaque, isSoft: visible.some((bits, word) => bits !== opaque[word]) };
}
