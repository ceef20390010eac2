/** What a DisplayCache holds between adding and flushing, and the plain way to paint it. */
import type { Rect, Size } from '../geometry.js';
import type { Context } from './canvas.js';
import { copyOf, type Frame, paintFrame } from './sheet.js';

/** Something that paints itself and can change: a tile map's framing buffer, a pixel buffer, another cache. */
export interface Surface extends Size {
  /** Differs whenever the pixels do. NaN, which differs from itself, suits a surface that cannot tell. */
  readonly revision: number;
  /** What changed in the latest revision. Without it, all did. */
  readonly damage?: Rect;
  /** Paints its top-left corner at x, y, and nothing outside its size. */
  paint(context: Context, x: number, y: number): void;
}

export const FLIP_X = 1;
export const FLIP_Y = 2;

/** One picture to paint, in whole pixels of its cache's area. The objects are reused from frame to frame. */
export interface Command {
  source: Frame | Surface;
  x: number;
  y: number;
  width: number;
  height: number;
  depth: number;
  flip: number;
  revision: number;
  /** Whether it belongs to the area and not to the world. Ordering by y moves nothing past such a command. */
  isFixed: boolean;
}

/** The cache that a brush paints for. */
export interface BrushArea extends Size {
  /** Why a picture could not be painted, if one could not. */
  fault?: unknown;
}

/** A way to paint commands, in order, on a context that is clipped to `area`. Every brush gives the same picture. */
export type Brush = (context: Context, commands: readonly Command[], area: BrushArea) => void;

export function isSurface(source: object): source is Surface {
  return 'paint' in source;
}

function paintSource(context: Context, source: Frame | Surface, x: number, y: number): void {
  if (isSurface(source)) source.paint(context, x, y);
  else paintFrame(context, source, x, y);
}

/** Paints a command's picture so that it fills the command's rectangle, with the corner at x, y. */
export function paintCommandAt(context: Context, command: Command, x: number, y: number): void {
  const { source, width, height, flip } = command;
  if (!flip && width === source.width && height === source.height) return paintSource(context, source, x, y);
  context.save();
  try {
    context.translate(flip & FLIP_X ? x + width : x, flip & FLIP_Y ? y + height : y);
    context.scale(
      (flip & FLIP_X ? -width : width) / source.width,
      (flip & FLIP_Y ? -height : height) / source.height,
    );
    // Smoothing would take in the pixels around a frame in its sheet.
    if (context.imageSmoothingEnabled && !isSurface(source)) context.drawImage(copyOf(source), 0, 0);
    else paintSource(context, source, 0, 0);
  } finally {
    context.restore();
  }
}

/** Paints a command in its place. A script's picture may be unusable, and that must not stop the others. */
export function paintCommand(context: Context, command: Command, area: BrushArea): void {
  try {
    paintCommandAt(context, command, command.x, command.y);
  } catch (error) {
    area.fault ??= error;
  }
}

export const paintEach: Brush = (context, commands, area) => {
  for (const command of commands) paintCommand(context, command, area);
};
