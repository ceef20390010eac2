/** What a script may add to a DisplayCache. */
import type { Size } from '../geometry.js';
import { isSurface, type Surface } from './command.js';
import { type Art, type Frame, frameIn } from './sheet.js';

export type Picture = Frame | Surface | ImageBitmap | HTMLImageElement | HTMLCanvasElement | OffscreenCanvas;

const wholeImages = new WeakMap<Picture, Frame>();

export function artOf(source: CanvasImageSource & Size): Art {
  return { source, width: source.width, height: source.height };
}

/** A frame of a part of an image, or of all of it. */
export function cutFrame(
  image: Art | (CanvasImageSource & Size),
  x?: number,
  y?: number,
  width?: number,
  height?: number,
): Frame {
  const isArt = 'source' in image;
  const revision = isArt || image instanceof ImageBitmap ? 0 : NaN;
  return { ...frameIn(isArt ? image : artOf(image), x, y, width, height), revision };
}

export function sourceOf(picture: Picture): Frame | Surface {
  if ('cut' in picture || isSurface(picture)) return picture;
  let frame = wholeImages.get(picture);
  if (frame?.width !== picture.width || frame.height !== picture.height)
    wholeImages.set(picture, (frame = cutFrame(picture)));
  return frame;
}

/** Why a picture has no size, unless that is no fault: an image may still be loading, and a canvas may be empty. */
export function faultOfEmpty(picture: Picture): Error | undefined {
  const image = 'cut' in picture ? picture.image.source : picture;
  const { complete, src, naturalWidth } = image as HTMLImageElement;
  const isUnusable = image instanceof ImageBitmap ? !image.width : complete && src && !naturalWidth;
  return isUnusable ? new Error(`${src ?? 'an ImageBitmap'} is broken or closed`) : undefined;
}
