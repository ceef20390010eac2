import { clipped, type Context, createContext } from '../draw/canvas.js';
import type { Surface } from '../draw/command.js';
import type { CommandCache } from '../draw/command-cache.js';
import { wholeViewOf } from '../draw/view-cache.js';
import type { Size } from '../geometry.js';
import { Renderer } from '../renderer.js';
import type { Drawable, DrawableKinds, SceneNode } from '../scene.js';
import type { ViewNode } from './view.js';

/** Fills the view around it with another, larger or smaller than that is. */
export interface ZoomNode extends SceneNode, Size {
  readonly kind: 'zoom';
  readonly scale: number;
  /** It lies at 0,0, and once it is scaled it covers the zoom's area. */
  readonly root: ViewNode;
}

/** Composes its view in a buffer at the world's own size, and scales that as one picture, so that tiles show no seams. */
export class Zoom implements Drawable<ZoomNode>, Surface {
  width = 0;
  height = 0;
  revision = 0;
  readonly #renderer: Renderer;
  readonly #buffer = createContext(1, 1);
  #scale = 1;

  constructor(kinds: DrawableKinds) {
    this.#renderer = new Renderer(kinds);
  }

  draw({ root, scale, width, height, depth }: ZoomNode, cache: CommandCache, time: number): number {
    const { picture } = this.#renderer;
    const next = this.#renderer.render(
      { width: root.width, height: root.height, smooth: cache.smooth, root },
      time,
    );
    if (picture.damage || scale !== this.#scale) this.revision++;
    picture.refresh(this.#buffer);
    [this.width, this.height, this.#scale] = [width, height, scale];
    const { x, y } = wholeViewOf(cache);
    cache.pin(this, depth, x, y);
    return next;
  }

  paint(context: Context, x: number, y: number): void {
    const { canvas } = this.#buffer;
    // Dropping pixels suits no art, and would flicker as the view scrolls.
    const isSmooth = context.imageSmoothingEnabled || this.#scale < 1;
    clipped(context, x, y, this.width, this.height, () => {
      context.imageSmoothingEnabled = isSmooth;
      context.imageSmoothingQuality = 'medium';
      context.drawImage(canvas, x, y, canvas.width * this.#scale, canvas.height * this.#scale);
    });
  }
}
