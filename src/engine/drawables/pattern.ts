import type { Context } from '../draw/canvas.js';
import { FLIP_X, FLIP_Y, type Surface } from '../draw/command.js';
import { type DisplayCache, repeats } from '../draw/display-cache.js';
import { copyOf, type Frame } from '../draw/sheet.js';
import { modulo, type Rect } from '../geometry.js';
import type { Drawable } from '../scene.js';
import { type ActorNode, isAdrift, nextChangeOfAll, placeOf } from './attachment.js';
import { flipOf, frameOf } from './sprite.js';

export interface PatternNode extends ActorNode {
  readonly repeat: 'x' | 'y' | 'xy';
}

/** How the copies lie along one axis: in bands, which begin at `starts`. */
interface Tiling {
  /** Of one copy. */
  readonly size: number;
  /** Where one begins in its band. */
  readonly offset: number;
  readonly band: number;
  readonly starts: number[];
}

/** Tiles a sprite across its view. However small the sprite is, that takes one call. */
export class Pattern implements Drawable<PatternNode>, Surface {
  width = 0;
  height = 0;
  revision = 0;
  #frame?: Frame;
  #fill?: CanvasPattern;
  /** Where one copy lies in the band that they all cover. */
  #copy!: Rect;
  #flip = 0;
  #shown = '';

  draw(sprite: PatternNode, cache: DisplayCache, time: number): number {
    if (isAdrift(sprite)) return Infinity;
    const frame = frameOf(sprite, time);
    const place = placeOf(sprite, time);
    const along = (axis: 'x' | 'y', side: 'width' | 'height', viewStart: number): Tiling => {
      const size = Math.round(frame[side] * sprite.scale);
      const at = Math.round(place[axis]) - viewStart;
      return sprite.repeat.includes(axis)
        ? { size, offset: modulo(at, size), band: cache[side], starts: [0] }
        : { size, offset: 0, band: size, starts: repeats(at, size, 0, cache[side], cache.period[axis]) };
    };
    const [x, y] = [along('x', 'width', cache.left), along('y', 'height', cache.top)];
    if (x.size && y.size) {
      this.#show(frame, { x: x.offset, y: y.offset, width: x.size, height: y.size }, flipOf(sprite, time));
      [this.width, this.height] = [x.band, y.band];
      for (const top of y.starts) for (const left of x.starts) cache.pin(this, sprite.depth, left, top);
    }
    return nextChangeOfAll(sprite, time);
  }

  paint(context: Context, x: number, y: number): void {
    const [frame, copy] = [this.#frame!, this.#copy];
    const scaleX = ((this.#flip & FLIP_X ? -1 : 1) * copy.width) / frame.width;
    const scaleY = ((this.#flip & FLIP_Y ? -1 : 1) * copy.height) / frame.height;
    const fill = (this.#fill ??= context.createPattern(copyOf(frame), 'repeat')!);
    fill.setTransform({ a: scaleX, d: scaleY, e: x + copy.x, f: y + copy.y });
    context.fillStyle = fill;
    context.fillRect(x, y, this.width, this.height);
  }

  #show(frame: Frame, copy: Rect, flip: number): void {
    const shown = `${copy.x} ${copy.y} ${copy.width} ${copy.height} ${flip}`;
    if (frame !== this.#frame || shown !== this.#shown) this.revision++;
    if (frame !== this.#frame) this.#fill = undefined;
    this.#frame = frame;
    this.#copy = copy;
    this.#flip = flip;
    this.#shown = shown;
  }
}
