/** A view may be far larger than what it lies in. Its cache, and so every buffer in it, covers no more than can be seen. */
import { clamp, type Rect, type Size } from '../geometry.js';
import type { CommandCache } from './command-cache.js';
import { DisplayCache } from './display-cache.js';

export class ViewCache extends DisplayCache {
  /** The whole view, measured from the corner of the part that the cache covers. */
  wholeView?: Rect;

  constructor() {
    super({ width: 0, height: 0 });
  }
}

/** The whole view that a cache covers a part of, measured from that part's corner. */
export function wholeViewOf(cache: CommandCache): Rect {
  return (cache as ViewCache).wholeView ?? { x: 0, y: 0, width: cache.width, height: cache.height };
}

/** The most of a view that can be seen in an area. That is the same wherever it lies, so a view that slides keeps its buffers. */
export function seenSize(view: Size, area: Size): Size {
  const side = (name: keyof Size): number => Math.min(view[name], Math.ceil(area[name]));
  return { width: side('width'), height: side('height') };
}

/** A part of a view, measured from its corner, that holds all that is seen of it in an area. */
export function seenPart(view: Rect, area: Size): Rect {
  const { width, height } = seenSize(view, area);
  return {
    x: clamp(-view.x, 0, view.width - width),
    y: clamp(-view.y, 0, view.height - height),
    width,
    height,
  };
}
