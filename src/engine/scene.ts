/** A loaded scene: plain data and bitmaps, never changed once made, so that it can be sent to another thread. */
import type { CommandCache } from './draw/command-cache.js';
import type { Size } from './geometry.js';
import type { Frame } from './draw/sheet.js';

export interface SceneNode {
  /** Names the drawable that draws it. */
  readonly kind: string;
  /** The same for every node that one element makes, so that its drawable and that one's buffers are kept. */
  readonly id: number;
  readonly depth: number;
  /** The time after which it never changes: 0 for a still, Infinity for a loop. */
  readonly end: number;
  /** Bulky data that many nodes share, such as a sheet or a map. It crosses to the worker once. */
  readonly asset?: object;
}

export interface Scene extends Size {
  readonly color?: string;
  /** Whether what is scaled is smoothed. */
  readonly smooth?: boolean;
  readonly background?: Frame;
  readonly root?: SceneNode;
}

/** Draws the nodes of one element. It may keep buffers, but the picture depends on the node and the time alone. */
export interface Drawable<Node extends SceneNode = SceneNode> {
  /**
   * Adds commands to the cache, and returns the time when they will next differ, or Infinity. If `isBusy`, the next
   * display frame is drawn anyway, so `time` will do for an answer.
   */
  draw(node: Node, cache: CommandCache, time: number, isBusy?: boolean): number;
}

/** For each kind of node, how to make its drawable. */
export interface DrawableKinds {
  readonly [kind: string]: (kinds: DrawableKinds) => Drawable;
}
