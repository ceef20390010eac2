import type { CommandCache } from '../draw/command-cache.js';
import { pagePixels, PixelBuffer } from '../draw/pixel-buffer.js';
import { wholeViewOf } from '../draw/view-cache.js';
import type { Size } from '../geometry.js';
import type { Drawable, SceneNode } from '../scene.js';
import { createSwarm, type Swarm, WORDS_PER_DOT } from './swarm.js';

export interface DotsNode extends SceneNode {
  readonly kind: 'dots';
  readonly count: number;
  readonly seed: number;
}

const PIXELS_PER_SECOND = 60;

/** The memory that dots need in an area, in pixels. */
export function dotsPixels({ count }: DotsNode, area: Size): number {
  return pagePixels(area) + WORDS_PER_DOT * count;
}

/** Fills its view with bouncing dots. */
export class Dots implements Drawable<DotsNode> {
  #swarm!: Swarm;
  #buffer!: PixelBuffer;
  /** What the swarm and the buffer were made for, and what the buffer shows. */
  #key = '';
  #shown = '';

  draw(node: DotsNode, cache: CommandCache, time: number): number {
    const view = wholeViewOf(cache);
    const key = `${node.count} ${node.seed} ${view.width} ${view.height} ${cache.width} ${cache.height}`;
    if (key !== this.#key) {
      this.#swarm = createSwarm(node.count, node.seed, view);
      this.#buffer = new PixelBuffer(cache.width, cache.height);
    }
    // Rounding, not truncating, keeps the jitter of a 60 Hz display away from the moments at which dots step.
    const distance = Math.round((time * PIXELS_PER_SECOND) / 1000);
    const shown = `${key} ${view.x} ${view.y} ${distance}`;
    if (shown !== this.#shown) {
      this.#swarm.paint(this.#buffer, view, distance);
      this.#buffer.flip();
    }
    this.#key = key;
    this.#shown = shown;
    cache.pin(this.#buffer, node.depth);
    return ((distance + 0.5) * 1000) / PIXELS_PER_SECOND;
  }
}
