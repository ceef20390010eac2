import { MAX_NUMBER } from '../../engine/limits.js';
import { Fields, numberIn, QUOTED_LENGTH, refuseField, within } from '../fields.js';
import { NAMED_LENGTH, resolveUrl } from '../loader.js';
import { escapeDiskPath } from '../names.js';

/** One object of a Tiled file. Messages call it by its name, as Tiled shows it, since XML and JSON nest it differently. */
export class TiledFields extends Fields {
  /** What messages call the file. */
  readonly #file: string;

  constructor(json: unknown, url: string, file = url) {
    super(json, url);
    this.#file = file;
  }

  /** A message that names the file, the cause and, if it has a name, this object. */
  describe(cause: string): string {
    const name = this.text('name').slice(0, QUOTED_LENGTH);
    return `${this.#file.slice(0, NAMED_LENGTH)} ${cause}${name && ` (in "${name}")`}`;
  }

  override fail(cause: string): never {
    throw new Error(this.describe(cause));
  }

  number(name: string, fallback?: number, min = -MAX_NUMBER, max = MAX_NUMBER): number {
    return within(this, name, numberIn(this, name, fallback), min, max);
  }

  /** Another object of the same file. */
  with(json: unknown): TiledFields {
    return new TiledFields(json, this.url, this.#file);
  }

  list(name: string): TiledFields[] {
    const value = this.json[name] ?? [];
    if (Array.isArray(value)) return value.map((entry) => this.with(entry));
    if (typeof value !== 'object') refuseField(this, name, 'a list');
    // Before Tiled 1.2, the tiles of a tileset were keyed by their ids.
    return Object.entries(value).map(([id, entry]) => this.with({ id, ...entry }));
  }

  /** One of some words. The first is the default. */
  word<const Word extends string>(name: string, words: readonly Word[]): Word {
    const text = this.text(name).toLowerCase() || words[0];
    return words.find((word) => word === text) ?? refuseField(this, name, words.join(' or '));
  }

  flag(name: string, fallback = false): boolean {
    const text = this.text(name);
    return text ? !/^(0|false)$/i.test(text) : fallback;
  }

  /** Red, green, blue and alpha, each up to 255. Tiled writes alpha first. */
  color(name: string): number[] | undefined {
    const text = this.text(name);
    if (!text) return undefined;
    const [, alpha = 'ff', ...rgb] =
      /^#?([\da-f]{2})?([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i.exec(text) ??
      refuseField(this, name, 'a colour');
    return [...rgb, alpha].map((hex) => parseInt(hex, 16));
  }

  /** The URL of a file. Tiled writes paths as the disk has them. */
  path(name: string): string {
    const path = this.text(name);
    const isUrl = /^[a-z]{2,}:/i.test(path);
    return resolveUrl(isUrl ? path : escapeDiskPath(path), this.url);
  }
}
