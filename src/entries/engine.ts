/** `sprite-applet/engine`: the drawing machinery, for scripts. It defines no element and needs no DOM. */
export { DisplayCache } from '../engine/draw/display-cache.js';
export { paintCrowd } from '../engine/draw/crowd.js';
export { CacheContainer } from '../engine/draw/cache-container.js';
export { type Brush, paintEach, type Surface } from '../engine/draw/command.js';
export type { DisplayCacheOptions, DrawCommand } from '../engine/draw/display-cache.js';
export { cutFrame, type Picture } from '../engine/draw/picture.js';
export { PixelBuffer, rgba, VGA_COLORS } from '../engine/draw/pixel-buffer.js';
export type { Frame } from '../engine/draw/sheet.js';
export type { Point, Rect, Size } from '../engine/geometry.js';
export type { DrawCallback } from '../scene/draw-script.js';
