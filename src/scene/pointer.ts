/** From a pointer's place on the screen to its place in the scene. */
import { viewportOf } from '../engine/drawables/view.js';
import { modulo, type Point, type Size } from '../engine/geometry.js';
import { viewsIn } from './inner-view-builder.js';
import type { PointerPlace, ScenePoint } from './scene-builder.js';
import type { ViewBuilder } from './view-builder.js';

/** The pixel of the picture under a pointer, however CSS has scaled and fitted the element that shows it. */
export function picturePoint(event: PointerPlace, surface: Element, picture: Size): Point {
  const { objectFit, objectPosition } = getComputedStyle(surface);
  const { left, top, width, height } = surface.getBoundingClientRect();
  const { clientWidth, clientHeight } = surface;
  const stretch = [clientWidth / picture.width, clientHeight / picture.height];
  const fits: Record<string, number | undefined> = {
    contain: Math.min(...stretch),
    cover: Math.max(...stretch),
    none: 1,
    'scale-down': Math.min(...stretch, 1),
  };
  // Each is a percentage, a length, or a `calc()` that adds the two.
  const positions = objectPosition.replace(/([+-]) /g, '$1').match(/calc\(.*?\)|\S+/g)!;

  const along = (axis: number, inBox: number, boxSide: number, pictureSide: number): number => {
    const scale = fits[objectFit] ?? stretch[axis];
    const amount = (unit: string): number =>
      parseFloat(new RegExp(`[+-]?[\\d.]+${unit}`).exec(positions[axis])?.[0] ?? '0');
    return (inBox - amount('px') - ((boxSide - pictureSide * scale) * amount('%')) / 100) / scale;
  };
  return {
    x: along(0, ((event.clientX - left) * clientWidth) / width, clientWidth, picture.width),
    y: along(1, ((event.clientY - top) * clientHeight) / height, clientHeight, picture.height),
  };
}

/** The place in the world under a pixel of a view, or of the topmost view in it there. */
export function scenePoint(
  { x, y }: Point,
  view: ViewBuilder,
  time: number,
  scriptCorner?: Point,
): ScenePoint {
  const isUnder = ({ area }: ViewBuilder): boolean =>
    x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
  const inner = viewsIn(view)
    .filter(isUnder)
    .sort((a, b) => a.area.depth - b.area.depth)
    .pop();
  if (inner) return scenePoint({ x: x - inner.area.x, y: y - inner.area.y }, inner, time);

  const { blockSize, period, bounds } = view.node!;
  const corner = scriptCorner ?? viewportOf(view.node!, time);
  const inWorld = (axis: 'x' | 'y', offset: number): number => {
    const pixel = Math.round(corner[axis]) + offset / view.source.parsed.settings.viewscale;
    const start = bounds?.[axis] ?? 0;
    return (period[axis] ? start + modulo(pixel - start, period[axis]) : pixel) / blockSize;
  };
  return { x: inWorld('x', x), y: inWorld('y', y), view: view.source };
}
