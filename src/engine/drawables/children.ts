import type { CommandCache } from '../draw/command-cache.js';
import type { Drawable, DrawableKinds, SceneNode } from '../scene.js';

/** Something that changes this soon changes before any display shows another frame. */
const BUSY_MS = 1;

/** The drawables of a node's children. */
export class ChildDrawables {
  readonly #kinds: DrawableKinds;
  #children: readonly SceneNode[] = [];
  #drawables: Drawable[] = [];

  constructor(kinds: DrawableKinds) {
    this.#kinds = kinds;
  }

  /** Returns the time of their next change, or `next` if that is sooner. */
  draw(children: readonly SceneNode[], cache: CommandCache, time: number, next: number): number {
    if (children !== this.#children) this.#adopt(children);
    const drawables = this.#drawables;
    for (let index = 0; index < children.length; index++) {
      next = Math.min(next, drawables[index].draw(children[index], cache, time, next < time + BUSY_MS));
    }
    return next;
  }

  /** Gives each child a drawable: the one it had, with its buffers, or else a new one. */
  #adopt(children: readonly SceneNode[]): void {
    const known = new Map(this.#children.map(({ id }, index) => [id, index]));
    this.#drawables = children.map(({ id, kind }) => {
      const index = known.get(id) ?? -1;
      return this.#children[index]?.kind === kind ? this.#drawables[index] : this.#kinds[kind](this.#kinds);
    });
    this.#children = children;
  }
}
