import { type Art, nextArtId } from '../engine/draw/sheet.js';

/** Pixels that can be given back while nobody needs them. */
export interface Holdable {
  hold?(holder: object): Promise<void>;
  letGo(holder: object): void;
}

/**
 * An image that has arrived. Its pixels are decoded for as long as anyone holds them. Meanwhile it is drawn from its
 * `<img>`, which is slower and gives the same picture, so letting go is always safe.
 */
export class LoadedImage implements Art, Holdable {
  readonly id = nextArtId();
  readonly width: number;
  readonly height: number;
  source: HTMLImageElement | ImageBitmap;
  readonly #element: HTMLImageElement;
  readonly #options?: ImageBitmapOptions;
  readonly #holders = new Set<object>();
  #decoding?: Promise<void>;

  constructor(element: HTMLImageElement, options?: ImageBitmapOptions) {
    this.source = this.#element = element;
    this.width = element.naturalWidth;
    this.height = element.naturalHeight;
    this.#options = options;
  }

  get url(): string {
    return this.#element.src;
  }

  /** Rejects if it cannot be decoded. */
  hold(holder: object): Promise<void> {
    this.#holders.add(holder);
    return (this.#decoding ??= createImageBitmap(this.#element, this.#options).then((bitmap) => {
      this.source = bitmap;
      this.#closeIfUnheld();
    }));
  }

  letGo(holder: object): void {
    this.#holders.delete(holder);
    this.#closeIfUnheld();
  }

  /** A bitmap that is only dropped keeps its memory until the next collection. */
  #closeIfUnheld(): void {
    if (this.#holders.size || this.source === this.#element) return;
    (this.source as ImageBitmap).close();
    this.source = this.#element;
    this.#decoding = undefined;
  }
}
