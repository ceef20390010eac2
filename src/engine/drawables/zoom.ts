import { clipped, type Context, createContext } from '../draw/canvas.js';
import type { Surface } from '../draw/command.js';
import type { CommandCache } from '../draw/command-cache.js';
import { wholeViewOf } from '../draw/view-cache.js';
import type { Rect } from '../geometry.js';
import { Renderer } from '../renderer.js';
import type { Drawable, DrawableKinds, SceneNode } from '../scene.js';
import type { ViewNode } from './view.js';

/** Shows a view larger or smaller than it is. */
export interface ZoomNode extends SceneNode, Rect {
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

  draw({ root, scale, x, y, width, height, depth }: ZoomNode, cache: CommandCache, time: number): number {
    const { picture } = this.#renderer;
    const next = this.#renderer.render(
      { width: root.width, height: root.height, smooth: cache.smooth, root },
      time,
    );
    if (picture.damage || scale !== this.#scale) this.revision++;
    picture.refresh(this.#buffer);
    [this.width, this.height, this.#scale] = [width, height, scale];
    const around = wholeViewOf(cache);
    cache.pin(this, depth, around.x + x, around.y + y);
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
