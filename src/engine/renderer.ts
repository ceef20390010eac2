import { CommandCache } from './draw/command-cache.js';
import { gpuResets } from './draw/gpu-resets.js';
import type { Drawable, DrawableKinds, Scene } from './scene.js';

/** The one draw path, on either thread: a scene and a time go in, and a settled cache comes out. */
export class Renderer {
  /** The picture last rendered. */
  readonly picture = new CommandCache();
  readonly #kinds: DrawableKinds;
  #root?: Drawable;
  #rootKind?: string;
  #resets = gpuResets;

  constructor(kinds: DrawableKinds) {
    this.#kinds = kinds;
  }

  /** Returns the time of the picture's next change. */
  render({ width, height, color, smooth = false, background, root }: Scene, time: number): number {
    const { picture } = this;
    picture.width = width;
    picture.height = height;
    picture.color = color;
    picture.smooth = smooth;
    // New drawables have new buffers, in place of those that a reset has wiped.
    if (root?.kind !== this.#rootKind || this.#resets !== gpuResets)
      this.#root = root && this.#kinds[root.kind](this.#kinds);
    this.#rootKind = root?.kind;
    this.#resets = gpuResets;

    if (background) picture.pin(background, 0);
    const next = root ? this.#root!.draw(root, picture, time) : Infinity;
    picture.settle();
    return next;
  }
}
