import { createSoftContext } from '../draw/canvas.js';
import type { Art } from '../draw/sheet.js';

const tints = new WeakMap<Art, Map<string, ImageBitmap>>();

/** An image multiplied by an opaque colour. It is made once, and without reading pixels, which CORS may forbid. */
export function tinted(image: Art, color: string): ImageBitmap {
  const known = tints.get(image) ?? new Map<string, ImageBitmap>();
  if (!known.has(color)) {
    const context = createSoftContext(image.width, image.height);
    context.drawImage(image.source, 0, 0);
    context.globalCompositeOperation = 'multiply';
    context.fillStyle = color;
    context.fillRect(0, 0, image.width, image.height);
    context.globalCompositeOperation = 'destination-in';
    context.drawImage(image.source, 0, 0);
    tints.set(image, known.set(color, context.canvas.transferToImageBitmap()));
  }
  return known.get(color)!;
}

/** Gives back the pixels of an image's tints. They are made again if they are drawn again. */
export function closeTints(image: Art): void {
  tints.get(image)?.forEach((bitmap) => bitmap.close());
  tints.delete(image);
}
