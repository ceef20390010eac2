/** Makes one colour of an image transparent. */
import { createSoftContext } from '../engine/draw/canvas.js';
import { readsExactly } from '../engine/draw/noise.js';
import { artOf } from '../engine/draw/picture.js';
import type { Art, Frame, Sheet } from '../engine/draw/sheet.js';
import { DerivedImage } from './derived-image.js';
import type { LoadedImage } from './loaded-image.js';
import { fail, type Loader } from './loader.js';

/** A transparent colour is one as the file stores it, whatever its gamma and colour profile. */
export const AS_STORED: ImageBitmapOptions = { colorSpaceConversion: 'none' };

const CANNOT = 'has a transparent colour, which cannot be removed';

/** An image's pixels, and after them one of `color`. */
function pixelsOf({ source, width, height }: Art, color: string): Uint32Array {
  const context = createSoftContext(width, height + 1);
  context.drawImage(source, 0, 0);
  context.fillStyle = color;
  context.fillRect(0, height, 1, 1);
  return new Uint32Array(context.getImageData(0, 0, width, height + 1).data.buffer);
}

/** `<img>` hides the pixels of another origin even where CORS would let `fetch` have them. */
async function readPixels(image: Art, color: string, url: string, loader: Loader): Promise<Uint32Array> {
  try {
    return pixelsOf(image, color);
  } catch {
    const bitmap = await createImageBitmap(new Blob([(await loader.download(url)).bytes]), AS_STORED);
    const pixels = pixelsOf(artOf(bitmap), color);
    bitmap.close();
    return pixels;
  }
}

/** `color` is a CSS colour, or `auto` for that of the top-left pixel. `url` is the image's own. */
export async function keyed(image: Art, color: string, url: string, loader: Loader): Promise<Art> {
  if (!readsExactly())
    fail(url, `${CANNOT} where the browser adds noise to pixels: save it with transparency`);
  const pixels = await readPixels(image, color, url, loader).catch(() => fail(url, `${CANNOT} without CORS`));
  const count = image.width * image.height;
  const key = pixels[color === 'auto' ? 0 : count];
  // A bit for each pixel that stays is all that has to be kept, to paint the image again.
  const mask = new Uint8Array(Math.ceil(count / 8));
  for (let at = 0; at < count; at++) if (pixels[at] !== key) mask[at >> 3] |= 1 << (at & 7);
  return loader.keep(masked(image, mask));
}

function masked(image: Art, mask: Uint8Array): DerivedImage {
  return new DerivedImage(image, (context) => {
    const shape = context.createImageData(image.width, image.height);
    const { data } = shape;
    for (let at = 0; at < data.length / 4; at++) if (mask[at >> 3] & (1 << (at & 7))) data[at * 4 + 3] = 255;
    context.putImageData(shape, 0, 0);
    context.globalCompositeOperation = 'source-in';
    context.drawImage(image.source, 0, 0);
  });
}

export async function keyedSheet(sheet: Sheet, color: string, url: string, loader: Loader): Promise<Sheet> {
  const images = new Map<Art, Art>();
  for (const { image } of sheet.frames.flatMap((frame) => [frame, ...(frame.over ?? [])]))
    if (!images.has(image))
      images.set(image, await keyed(image, color, (image as LoadedImage).url ?? url, loader));
  const keyedFrame = (frame: Frame): Frame => ({
    ...frame,
    image: images.get(frame.image)!,
    over: frame.over?.map(keyedFrame),
  });
  return { ...sheet, frames: sheet.frames.map(keyedFrame) };
}
