/** Adds up the buffers that drawing a node would make, so that too much is refused before any is. */
import { crowdPixels } from './draw/crowd.js';
import { seenSize } from './draw/view-cache.js';
import { type DotsNode, dotsPixels } from './drawables/dots.js';
import type { ViewNode } from './drawables/view.js';
import type { ZoomNode } from './drawables/zoom.js';
import type { Size } from './geometry.js';
import type { SceneNode } from './scene.js';
import type { TilesNode } from './tiles/tile-map.js';
import { tilesPixels } from './tiles/tile-scroller.js';

/** `area` is what can be seen of the view around the node. */
export function bufferPixels(node: SceneNode, area: Size): number {
  switch (node.kind) {
    case 'view':
      return viewPixels(node as ViewNode, area);
    case 'zoom':
      return zoomPixels(node as ZoomNode);
    case 'tiles':
      return tilesPixels(node as TilesNode, area);
    case 'dots':
      return dotsPixels(node as DotsNode, area);
    default:
      return 0;
  }
}

function viewPixels(view: ViewNode, area: Size): number {
  const seen = seenSize(view, area);
  const { children } = view;
  return children.reduce((sum, child) => sum + bufferPixels(child, seen), crowdPixels(children.length, seen));
}

function zoomPixels({ root }: ZoomNode): number {
  return root.width * root.height + viewPixels(root, root);
}

/** The longest side of any view in a node, in pixels of its world. */
export function widestView(node: SceneNode): number {
  if (node.kind === 'zoom') return widestView((node as ZoomNode).root);
  if (node.kind !== 'view') return 0;
  const { width, height, children } = node as ViewNode;
  return children.reduce((side, child) => Math.max(side, widestView(child)), Math.max(width, height));
}
