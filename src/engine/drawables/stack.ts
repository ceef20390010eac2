import type { CommandCache } from '../draw/command-cache.js';
import type { Drawable, DrawableKinds, SceneNode } from '../scene.js';
import { ChildDrawables } from './children.js';

/** A scene in front of an animated background. */
export interface StackNode extends SceneNode {
  readonly kind: 'stack';
  readonly children: readonly SceneNode[];
}

/** Draws its children in order, straight into its parent's cache. */
export class Stack implements Drawable<StackNode> {
  readonly #children: ChildDrawables;

  constructor(kinds: DrawableKinds) {
    this.#children = new ChildDrawables(kinds);
  }

  draw({ children }: StackNode, cache: CommandCache, time: number): number {
    return this.#children.draw(children, cache, time, Infinity);
  }
}
