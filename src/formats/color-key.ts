/** Makes one colour of an image transparent. */
import { createSoftContext } from '../engine/draw/canvas.js';
import { readsExactly } from '../engine/draw/noise.js';
import { type Art, artOf } from '../engine/draw/sheet.js';
import { DerivedImage } from './derived-image.js';
import { fail, type Loader } from './loader.js';

/** A transparent colour is one as the file stores it, whatever its gamma and colour profile. */
export const AS_STORED: ImageBitmapOptions = { colorSpaceConversion: 'none' };

function pixelsOf({ source, width, height }: Art): Uint32Array {
  const context = createSoftContext(width, height);
  context.drawImage(source, 0, 0);
  return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
}

/** `<img>` hides the pixels of another origin even where CORS would let `fetch` have them. */
async function readPixels(image: Art, url: string, loader: Loader): Promise<Uint32Array> {
  try {
    return pixelsOf(image);
  } catch {
    const bitmap = await createImageBitmap(new Blob([await loader.bytes(url)]), AS_STORED);
    const pixels = pixelsOf(artOf(bitmap));
    bitmap.close();
    return pixels;
  }
}

/** A bit for each pixel, set where it stays. That is all that has to be kept to paint the image again. */
function maskOf(pixels: Uint32Array, key: number): Uint8Array {
  const mask = new Uint8Array(Math.ceil(pixels.length / 8));
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== key) mask[at >> 3] |= 1 << (at & 7);
  return mask;
}

export async function keyed(
  image: Art,
  [red, green, blue]: number[],
  url: string,
  loader: Loader,
): Promise<Art> {
  if (!readsExactly())
    fail(
      url,
      'has a transparent colour, which cannot be removed where the browser adds noise to pixels: save it with transparency',
    );
  const pixels = await readPixels(image, url, loader).catch(() =>
    fail(url, 'has a transparent colour, which cannot be removed without CORS'),
  );
  return loader.keep(masked(image, maskOf(pixels, (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0)));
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
