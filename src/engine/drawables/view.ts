import type { CommandCache } from '../draw/command-cache.js';
import type { DisplayCache } from '../draw/display-cache.js';
import { seenPart, ViewCache, wholeViewOf } from '../draw/view-cache.js';
import { clamp, crop, type Point, type Rect } from '../geometry.js';
import { type Motion, nextMove, positionAt } from '../time/motion.js';
import type { Drawable, DrawableKinds, SceneNode } from '../scene.js';
import { type ActorNode, nextChangeOfAll, placeOf } from './attachment.js';
import { ChildDrawables } from './children.js';
import { frameOf } from './sprite.js';

/** An area of the picture, with a viewport on a world of its own. */
export interface ViewNode extends SceneNode, Rect {
  readonly kind: 'view';
  readonly children: readonly SceneNode[];
  readonly color?: string;
  readonly blockSize: number;
  readonly ysort: boolean;
  readonly viewX: Motion;
  readonly viewY: Motion;
  /** After how many pixels the world repeats on each axis, or 0. */
  readonly period: Point;
  /** The map's extent, if there is a map. */
  readonly bounds?: Rect;
  /** The actor to keep in the middle, in place of the two motions. */
  readonly follow?: ActorNode;
  /** Pixels of this view for each of the followed actor's. */
  readonly followScale: number;
  /** The cache in which a script has begun each frame, and set the viewport. Such a view cannot go to another thread. */
  readonly scriptCache?: DisplayCache;
}

/** The pixel of the world at the view's top-left corner. */
export function viewportOf(view: ViewNode, time: number): Point {
  const { follow, followScale, bounds } = view;
  if (!follow) return { x: positionAt(view.viewX, time), y: positionAt(view.viewY, time) };
  const place = placeOf(follow, time);
  const frame = frameOf(follow, time);
  // The actor is rounded as it is drawn, so that it stands still in the view and does not shiver by a pixel.
  const centre = (start: number, size: number, viewSize: number): number =>
    (Math.round(start) + (size * follow.scale) / 2) * followScale - viewSize / 2;
  const x = centre(place.x, frame.width, view.width);
  const y = centre(place.y, frame.height, view.height);
  if (!bounds) return { x, y };
  return {
    x: clamp(x, bounds.x, bounds.x + bounds.width - view.width),
    y: clamp(y, bounds.y, bounds.y + bounds.height - view.height),
  };
}

/** Makes a cache ready for a view's commands, with its viewport at a time. */
export function aimCache(cache: DisplayCache, view: ViewNode, time: number): void {
  const { x, y } = viewportOf(view, time);
  shapeCache(cache, view);
  cache.setViewport(x / view.blockSize, y / view.blockSize);
}

function shapeCache(cache: DisplayCache, { width, height, color, blockSize, ysort, period }: ViewNode): void {
  Object.assign(cache, { width, height, color, blockSize, ysort, period });
}

/** Narrows a cache that is aimed at a whole view to a part of it. */
function narrowCache(cache: ViewCache, { x, y, width, height }: Rect): void {
  cache.wholeView = { x: -x, y: -y, width: cache.width, height: cache.height };
  Object.assign(cache, { left: cache.left + x, top: cache.top + y, width, height });
}

function nextScroll({ scriptCache, follow, viewX, viewY }: ViewNode, time: number): number {
  if (scriptCache) return time;
  return follow ? nextChangeOfAll(follow, time) : Math.min(nextMove(viewX, time), nextMove(viewY, time));
}

/** Draws its children through a DisplayCache of its own, which then lies in its parent's like any other picture. */
export class View implements Drawable<ViewNode> {
  readonly #children: ChildDrawables;
  readonly #cache = new ViewCache();

  constructor(kinds: DrawableKinds) {
    this.#children = new ChildDrawables(kinds);
  }

  draw(view: ViewNode, outer: CommandCache, time: number): number {
    const { children, scriptCache } = view;
    const around = wholeViewOf(outer);
    const place = { x: around.x + view.x, y: around.y + view.y, width: view.width, height: view.height };
    if (!crop(place, outer)) return Infinity;

    const part = seenPart(place, outer);
    const cache = scriptCache ?? this.#cache;
    if (scriptCache) {
      shapeCache(cache, view);
    } else {
      aimCache(cache, view, time);
      narrowCache(cache, part);
    }

    cache.smooth = outer.smooth;
    const next = this.#children.draw(children, cache, time, nextScroll(view, time));
    cache.settle();
    outer.pin(cache, view.depth, place.x + part.x, place.y + part.y);
    return next;
  }
}
