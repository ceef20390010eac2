import type { Art } from '../../engine/draw/sheet.js';
import type { Size } from '../../engine/geometry.js';
import { closeTints } from '../../engine/tiles/tint.js';
import { AS_STORED, keyed } from '../color-key.js';
import { DerivedImage } from '../derived-image.js';
import type { Loader } from '../loader.js';
import { openDocument } from './document.js';
import type { TiledFields } from './fields.js';
import { MAX_MAP_PARTS } from './limits.js';

/** An image, by its index among the map's. */
export interface MapImage extends Size {
  readonly index: number;
}

/** A small image that repeats is first repeated to this size, or each of its copies would cost a call. */
const SHORTEST_REPEAT = 128;

/** The other files of one map, each opened once. One that is broken is reported, and the rest are drawn. */
export class Sources {
  readonly images: Art[] = [];
  readonly #loader: Loader;
  readonly #map: TiledFields;
  readonly #opened = new Map<unknown, Promise<unknown>>();

  constructor(map: TiledFields, loader: Loader) {
    this.#map = map;
    this.#loader = loader;
    // Tiled ignores an image's gamma and colour profile.
    loader.imageOptions = AS_STORED;
    loader.keep({ letGo: () => this.images.forEach(closeTints) });
  }

  /** The result of the first call with this key, or undefined if that failed. */
  once<T>(key: unknown, open: () => Promise<T>): Promise<T | undefined> {
    if (!this.#opened.has(key)) {
      if (this.#opened.size === MAX_MAP_PARTS) {
        this.#map.fail(`has more than ${MAX_MAP_PARTS} tilesets, templates and images`);
      }
      this.#opened.set(
        key,
        open().catch((error: Error) => void this.#loader.warnings.add(error.message)),
      );
    }
    return this.#opened.get(key) as Promise<T | undefined>;
  }

  document(url: string): Promise<TiledFields> {
    return openDocument(url, this.#loader);
  }

  /** The image of a tileset, a tile or an image layer. */
  async image(owner: TiledFields): Promise<MapImage | undefined> {
    const url = owner.path('image');
    const key = owner.color('transparentcolor');
    const repeats = [owner.flag('repeatx'), owner.flag('repeaty')];
    return this.once(`image ${key} ${repeats} ${url}`, async () => {
      const loaded = await this.#loader.image(url);
      const image = repeated(
        key ? await keyed(loaded, `rgb(${key.slice(0, 3)})`, url, this.#loader) : loaded,
        repeats,
        this.#loader,
      );
      return { index: this.images.push(image) - 1, width: image.width, height: image.height };
    });
  }
}

function repeated(image: Art, repeats: boolean[], loader: Loader): Art {
  const [width, height] = [image.width, image.height].map((side, axis) =>
    repeats[axis] ? side * Math.ceil(SHORTEST_REPEAT / side) : side,
  );
  if (width === image.width && height === image.height) return image;
  return loader.keep(
    new DerivedImage({ width, height }, (context) => {
      context.fillStyle = context.createPattern(image.source, 'repeat')!;
      context.fillRect(0, 0, width, height);
    }),
  );
}
