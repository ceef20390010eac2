import { crop, type Rect } from '../geometry.js';
import { clipped, type Context } from './canvas.js';
import { type Brush, type Command, paintEach, type Surface } from './command.js';
import { damageBetween } from './damage.js';
import type { Frame } from './sheet.js';

/**
 * The part of a DisplayCache that every picture needs. It collects the draw commands of one frame, and knows what
 * differs from the frame before. It is a surface itself, so one cache can lie in another.
 */
export class CommandCache implements Surface {
  width = 0;
  height = 0;
  /** A CSS colour under everything. */
  color?: string;
  brush: Brush = paintEach;
  /** The viewport, as the whole pixel of the world at the area's top-left corner. */
  left = 0;
  top = 0;
  revision = 0;
  damage?: Rect;
  /** How many commands it holds. */
  size = 0;

  /** The frame being built. Only the first `size` commands are in use. */
  #commands: Command[] = [];
  /** The settled frame. */
  #shown: Command[] = [];
  #shownArea: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #shownColor?: string;

  /** Adds a picture at a pixel of the world, unless none of it is in view. */
  put(source: Frame | Surface, left: number, top: number, depth: number, flip = 0, scale = 1): void {
    const { x, y, width, height } = this.#append(source, left, top, depth, flip, scale);
    const isSeen =
      Math.max(x, 0) < Math.min(x + width, this.width) && Math.max(y, 0) < Math.min(y + height, this.height);
    if (!isSeen) this.size--;
  }

  /** Adds a picture at a pixel of the area, wherever the viewport is. */
  pin(source: Frame | Surface, depth: number, x = 0, y = 0): void {
    this.#append(source, x + this.left, y + this.top, depth, 0, 1).isFixed = true;
  }

  /** Ends the frame: what was added becomes what is painted, `damage` says what changed, and the cache is empty again. */
  settle(): void {
    const before = this.#shown;
    this.#commands.length = this.size;
    this.#shown = this.ordered(this.#commands);
    this.#commands = before;
    this.size = 0;

    const { width, height, color } = this;
    const area = this.#shownArea;
    const isAlike = width === area.width && height === area.height && color === this.#shownColor;
    const changed = isAlike
      ? damageBetween(before, this.#shown, area)
      : (this.#shownArea = { x: 0, y: 0, width, height });
    this.#shownColor = color;
    this.damage = changed && crop(changed, this);
    if (this.damage) this.revision++;
  }

  /** Paints the settled frame, or only a part of it. */
  paint(context: Context, x: number, y: number, part: Rect = this.#shownArea): void {
    clipped(context, x + part.x, y + part.y, part.width, part.height, () => {
      context.translate(x, y);
      if (this.color) {
        context.fillStyle = this.color;
        context.fillRect(0, 0, this.width, this.height);
      }
      this.brush(context, this.#shown, this);
    });
  }

  /** The commands in the order of painting. */
  protected ordered(added: Command[]): Command[] {
    return added;
  }

  #append(
    source: Frame | Surface,
    x: number,
    y: number,
    depth: number,
    flip: number,
    scale: number,
  ): Command {
    const command = (this.#commands[this.size++] ??= {} as Command);
    command.source = source;
    command.x = Math.round(x) - this.left;
    command.y = Math.round(y) - this.top;
    command.width = Math.round(source.width * scale);
    command.height = Math.round(source.height * scale);
    command.depth = depth;
    command.flip = flip;
    command.isFixed = false;
    command.revision = source.revision ?? 0;
    return command;
  }
}
