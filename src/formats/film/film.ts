import { type Context, createSoftContext } from '../../engine/draw/canvas.js';
import { type Art, nextArtId } from '../../engine/draw/sheet.js';
import type { Size } from '../../engine/geometry.js';
import { MAX_DECODED_PIXELS } from '../../engine/limits.js';
import type { Holdable, LoadedImage } from '../loaded-image.js';
import type { Cel } from './cel.js';

export interface LoadedCel extends Omit<Cel, 'file'> {
  /** Undefined if it cannot be decoded. */
  readonly image?: LoadedImage;
}

/** The pictures last drawn are kept: the one on show, and one more for a second sprite of the same film. */
const RECENT_PICTURES = 2;

/**
 * The pictures of an animated image, each composed when it is first drawn. A short film keeps them all. A long one keeps
 * as many as fit its budget, evenly spread, so that a seek or a step backward starts from one nearby.
 */
export class Film implements Holdable {
  readonly pictures: readonly Art[];
  readonly #size: Size;
  readonly #cels: readonly LoadedCel[];
  /** For each picture, the one that it is painted on, or -1. */
  readonly #bases: number[] = [];
  readonly #stride: number;
  readonly #composed = new Map<number, ImageBitmap>();
  readonly #recent: number[] = [];
  readonly #holders = new Set<object>();

  constructor({ width, height }: Size, cels: readonly LoadedCel[]) {
    this.#size = { width, height };
    this.#cels = cels;
    this.#stride = Math.ceil((cels.length * width * height) / MAX_DECODED_PIXELS);
    this.pictures = cels.map(
      ({ image }, index) => new FilmPicture(this.#size, () => this.#pictureAt(index), image),
    );
    const coversAll = (cel: LoadedCel): boolean =>
      !cel.x && !cel.y && cel.width >= width && cel.height >= height;
    let base = -1;
    cels.forEach((cel, index) => {
      this.#bases.push(cel.image && cel.replaces && coversAll(cel) ? -1 : base);
      if (cel.disposal !== 'restore') base = cel.disposal === 'clear' && coversAll(cel) ? -1 : index;
    });
  }

  /** Whether it has too many pictures to keep. */
  get isStreamed(): boolean {
    return this.#stride > 1;
  }

  async hold(holder: object): Promise<void> {
    this.#holders.add(holder);
  }

  letGo(holder: object): void {
    this.#holders.delete(holder);
    if (this.#holders.size) return;
    for (const bitmap of this.#composed.values()) bitmap.close();
    this.#composed.clear();
    this.#recent.length = 0;
  }

  #pictureAt(index: number): ImageBitmap {
    const missing: number[] = [];
    let base = index;
    for (; base >= 0 && !this.#composed.has(base); base = this.#bases[base]) missing.unshift(base);
    if (!missing.length) return this.#composed.get(index)!;

    const context = createSoftContext(this.#size.width, this.#size.height);
    let start = this.#composed.get(base);
    for (const each of missing) {
      if (start) context.drawImage(start, 0, 0);
      this.#paintCel(context, each);
      start = each === index || each % this.#stride === 0 ? this.#keep(each, context.canvas) : undefined;
    }
    return start!;
  }

  /** Turns the picture that a cel is painted on into the cel's own. */
  #paintCel(context: Context, index: number): void {
    const clear = ({ x, y, width, height }: LoadedCel): void => context.clearRect(x, y, width, height);
    const base = this.#cels[this.#bases[index]];
    const cel = this.#cels[index];
    if (base?.disposal === 'clear') clear(base);
    if (!cel.image) return;
    if (cel.replaces) clear(cel);
    context.drawImage(cel.image.source, cel.x, cel.y);
  }

  /** Takes a picture out of a canvas, which is then empty. */
  #keep(index: number, canvas: OffscreenCanvas): ImageBitmap {
    const bitmap = canvas.transferToImageBitmap();
    this.#composed.set(index, bitmap);
    if (index % this.#stride && this.#recent.push(index) > RECENT_PICTURES) {
      const oldest = this.#recent.shift()!;
      this.#composed.get(oldest)!.close();
      this.#composed.delete(oldest);
    }
    return bitmap;
  }
}

/** To hold a picture is to hold its cel, which is then decoded before it is due. */
class FilmPicture implements Art, Holdable {
  readonly id = nextArtId();
  readonly width: number;
  readonly height: number;
  readonly #compose: () => ImageBitmap;
  readonly #cel?: LoadedImage;

  constructor({ width, height }: Size, compose: () => ImageBitmap, cel?: LoadedImage) {
    this.width = width;
    this.height = height;
    this.#compose = compose;
    this.#cel = cel;
  }

  get source(): ImageBitmap {
    return this.#compose();
  }

  async hold(holder: object): Promise<void> {
    await this.#cel?.hold(holder);
  }

  letGo(holder: object): void {
    this.#cel?.letGo(holder);
  }
}
