import { type Context, createSoftContext } from '../engine/draw/canvas.js';
import { type Art, nextArtId } from '../engine/draw/sheet.js';
import type { Size } from '../engine/geometry.js';
import type { Holdable } from './loaded-image.js';

/** An image that is painted from others when it is first drawn, and again after it has given its pixels back. */
export class DerivedImage implements Art, Holdable {
  readonly id = nextArtId();
  readonly width: number;
  readonly height: number;
  readonly #paint: (context: Context) => void;
  #bitmap?: ImageBitmap;

  constructor({ width, height }: Size, paint: (context: Context) => void) {
    this.width = width;
    this.height = height;
    this.#paint = paint;
  }

  get source(): ImageBitmap {
    if (!this.#bitmap) {
      const context = createSoftContext(this.width, this.height);
      this.#paint(context);
      this.#bitmap = context.canvas.transferToImageBitmap();
    }
    return this.#bitmap;
  }

  letGo(): void {
    this.#bitmap?.close();
    this.#bitmap = undefined;
  }
}
