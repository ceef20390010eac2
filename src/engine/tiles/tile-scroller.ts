import type { DisplayCache } from '../draw/display-cache.js';
import { wholeViewOf } from '../draw/view-cache.js';
import type { Size } from '../geometry.js';
import type { Drawable } from '../scene.js';
import { FramingBuffer, ringSize } from './framing-buffer.js';
import { painter, type Run, type Stack } from './painter.js';
import { boxOf, pieceAt, piecesIn } from './pieces.js';
import { PAGE_SIDE, type Plane, tileAt, type TilesNode } from './tile-map.js';

const STILL_PLANE: Plane = { parallax: { x: 0, y: 0 }, blend: 'source-over' };

/** Draws a map through framing buffers, one for each run of layers with equal parallax. */
export class TileScroller implements Drawable<TilesNode> {
  #stacks: Stack[] = [];
  #node?: TilesNode;
  #key = '';
  #time = 0;

  draw(node: TilesNode, cache: DisplayCache, time: number): number {
    const { asset, period } = node;
    const key = `${cache.width} ${cache.height} ${period.x} ${period.y} ${node.layers} ${node.color}`;
    if (asset !== this.#node?.asset || key !== this.#key) {
      this.#stacks = runsOf(node).map((run) => ({
        ...run,
        buffer: new FramingBuffer(cache, asset.block, run.plane.blend),
      }));
      this.#node = node;
    }

    const view = wholeViewOf(cache);
    let next = Infinity;
    for (const stack of this.#stacks) {
      const { buffer, plane } = stack;
      // Parallax is measured from the middle of the view. Tiled's editor adds the origin, though its manual reads as a minus.
      const scroll = (axis: 'x' | 'y', seenCorner: number, side: number): number => {
        const corner = seenCorner + view[axis];
        const lag = (corner + side / 2 + asset.parallaxOrigin[axis]) * (1 - plane.parallax[axis]);
        return Math.round(corner - lag) - view[axis];
      };
      buffer.scrollTo(scroll('x', cache.left, view.width), scroll('y', cache.top, view.height));
      if (time < this.#time && node.end) buffer.expire(buffer.held);
      if (node !== this.#node) expireChanges(stack, this.#node!, node);
      buffer.refresh(time, painter(stack, node, time));
      cache.pin(buffer, node.depth);
      next = Math.min(next, buffer.nextChange);
    }
    this.#node = node;
    this.#key = key;
    this.#time = time;
    return next;
  }
}

/** The pixels of the framing buffers that a map needs in an area. */
export function tilesPixels(node: TilesNode, area: Size): number {
  const { width, height } = ringSize(area, node.asset.block);
  return runsOf(node).length * width * height;
}

function runsOf({ asset, layers, color }: TilesNode): Run[] {
  const runs: Run[] = [];
  const lowest = asset.layers[layers[0]]?.plane;
  if (color)
    runs.push({ plane: lowest?.blend === STILL_PLANE.blend ? lowest : STILL_PLANE, color, layers: [] });
  for (const index of layers) {
    const { plane } = asset.layers[index];
    if (plane !== runs.at(-1)?.plane) runs.push({ plane, layers: [] });
    runs.at(-1)!.layers.push(index);
  }
  return runs;
}

/** Expires the areas of the old and the new tile in each cell that a script has changed. */
function expireChanges({ layers, buffer }: Stack, before: TilesNode, after: TilesNode): void {
  const { asset, period } = after;
  for (const [key, { layer, x, y, tiles }] of new Map([...before.changes.pages, ...after.changes.pages])) {
    if (!layers.includes(layer) || before.changes.pages.get(key) === after.changes.pages.get(key)) continue;
    tiles.forEach((_, index) => {
      const cell = [layer, x + (index % PAGE_SIDE), y + Math.floor(index / PAGE_SIDE)] as const;
      if (tileAt(asset, before.changes, ...cell) === tileAt(asset, after.changes, ...cell)) return;
      const both = [...pieceAt(before, ...cell), ...pieceAt(after, ...cell)];
      for (const piece of piecesIn(both, buffer.held, asset.layers[layer].offset, period)) {
        buffer.expire(boxOf(piece));
      }
    });
  }
}
