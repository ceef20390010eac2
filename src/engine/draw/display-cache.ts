import { modulo, type Point, type Rect } from '../geometry.js';
import type { Context } from './canvas.js';
import { type Brush, type Command, FLIP_X, FLIP_Y, type Surface } from './command.js';
import { CommandCache } from './command-cache.js';
import { paintCrowd } from './crowd.js';
import { orderCrowd } from './order.js';
import { faultOfEmpty, type Picture, sourceOf } from './picture.js';
import type { Frame } from './sheet.js';

export interface DrawCommand {
  /** A frame from `cutFrame`, a `PixelBuffer`, or a whole image or canvas. */
  readonly image: Picture;
  /** The top-left corner, in blocks. */
  readonly x: number;
  readonly y: number;
  /** Commands are drawn by rising depth, ties as they were added. The default is 0. */
  readonly depth?: number;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly scale?: number;
}

export interface DisplayCacheOptions extends Partial<Rect> {
  readonly width: number;
  readonly height: number;
  readonly depth?: number;
  readonly blockSize?: number;
  readonly ysort?: boolean;
}

/** Collects the draw commands of one frame for one area of the screen, with a viewport on a world, and draws them in order of depth. */
export class DisplayCache extends CommandCache {
  /** Its area on the screen, in pixels. */
  x: number;
  y: number;
  /** Its own place among the caches of a `CacheContainer`. */
  depth: number;
  /** Pixels in one block. */
  blockSize: number;
  /** Whether commands of equal depth are ordered by their bottom edges. */
  ysort: boolean;
  /** The width and height, in pixels, after which the world repeats. At 0 it does not. */
  period: Point = { x: 0, y: 0 };
  brush: Brush = paintCrowd;
  /** The viewport, as the whole pixel of the world at the area's top-left corner. */
  left = 0;
  top = 0;
  /** Why a picture was left out, until `takeFault` is called. */
  fault?: unknown;

  #viewport?: Point;
  #deferred = 0;

  constructor({ x = 0, y = 0, width, height, depth = 0, blockSize = 1, ysort = false }: DisplayCacheOptions) {
    super();
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    this.depth = depth;
    this.blockSize = blockSize;
    this.ysort = ysort;
  }

  /** The block at the area's top-left corner. */
  get viewport(): Point | undefined {
    return this.#viewport;
  }

  /** Sets the block at the area's top-left corner. What is out of view is dropped as it is added, so this comes first. */
  setViewport(x: number, y: number): void {
    if (this.size)
      throw new Error('The viewport cannot move while the DisplayCache holds commands: flush it first');
    if (!Number.isFinite(x + y)) throw new RangeError(`The viewport cannot be at ${x}, ${y}`);
    this.#viewport = { x, y };
    this.left = wholePixel(x * this.blockSize);
    this.top = wholePixel(y * this.blockSize);
  }

  /** Adds a command, unless none of it is in view. The command is copied, so one object can serve many calls. */
  add({ image, x, y, depth = 0, flipX, flipY, scale = 1 }: DrawCommand): void {
    if (!this.#viewport)
      throw new Error('A DisplayCache needs a viewport before its first command: call setViewport');
    if (!image.width) this.fault ??= faultOfEmpty(image);
    const flip = (flipX ? FLIP_X : 0) | (flipY ? FLIP_Y : 0);
    this.put(sourceOf(image), x * this.blockSize, y * this.blockSize, depth || 0, flip, scale);
  }

  /**
   * Draws the commands, clipped to its area, over what the context holds, and empties the cache. If a picture could not
   * be drawn, it throws the cause once the others are.
   */
  flush(context: Context): void {
    this.fault = undefined;
    this.settle();
    this.paint(context, this.x, this.y);
    const fault = this.takeFault();
    if (fault) throw fault;
  }

  /** Adds a picture at a pixel of the world, and wherever the world repeats it, as far as those are in view. */
  override put(source: Frame | Surface, x: number, y: number, depth: number, flip = 0, scale = 1): void {
    const { period } = this;
    if (!period.x && !period.y) return this.#putIfSeen(source, x, y, depth, flip, scale);
    for (const top of repeats(y, source.height * scale, this.top, this.height, period.y)) {
      for (const left of repeats(x, source.width * scale, this.left, this.width, period.x)) {
        this.#putIfSeen(source, left, top, depth, flip, scale);
      }
    }
  }

  /** Makes the commands added so far count as added last. */
  deferAdded(): void {
    this.#deferred = this.size;
  }

  /** Drops the commands added so far. */
  clear(): void {
    this.size = this.#deferred = 0;
  }

  takeFault(): unknown {
    const { fault } = this;
    this.fault = undefined;
    return fault;
  }

  protected override paintCommands(context: Context, commands: readonly Command[]): void {
    this.brush(context, commands, this);
  }

  protected override ordered(added: Command[]): Command[] {
    const deferred = this.#deferred;
    const commands =
      deferred && deferred < added.length ? added.slice(deferred).concat(added.slice(0, deferred)) : added;
    this.#deferred = 0;
    orderCrowd(commands, this.ysort);
    return commands;
  }

  #putIfSeen(
    source: Frame | Surface,
    left: number,
    top: number,
    depth: number,
    flip: number,
    scale: number,
  ): void {
    const command = this.pin(
      source,
      depth,
      Math.round(left) - this.left,
      Math.round(top) - this.top,
      flip,
      scale,
    );
    const { x, y, width, height } = command;
    const isSeen =
      Math.max(x, 0) < Math.min(x + width, this.width) && Math.max(y, 0) < Math.min(y + height, this.height);
    command.isFixed = false;
    if (!isSeen) this.size--;
  }
}

/** Rounds, but first undoes the error of a trip from pixels to blocks and back, so that halves always round alike. */
function wholePixel(pixels: number): number {
  return Math.round(pixels + 1e-7);
}

/** Along one axis, the places at which a thing shows in a world that repeats. */
export function repeats(
  place: number,
  size: number,
  viewStart: number,
  viewSize: number,
  period: number,
): number[] {
  if (!period) return [place];
  const places: number[] = [];
  const first = viewStart - Math.ceil(size);
  for (let at = first + modulo(Math.round(place) - first, period); at < viewStart + viewSize; at += period)
    places.push(at);
  return places;
}
