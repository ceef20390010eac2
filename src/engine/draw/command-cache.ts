import { crop, type Rect } from '../geometry.js';
import { clipped, type Context } from './canvas.js';
import { type Command, paintCommandAt, type Surface } from './command.js';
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
  /** Whether what is scaled is smoothed. */
  smooth = false;
  revision = 0;
  damage?: Rect;
  /** How many commands it holds. */
  size = 0;

  /** The frame being built. Only the first `size` commands are in use. */
  #commands: Command[] = [];
  /** The settled frame. */
  #shown: Command[] = [];
  #shownArea: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #shownLook?: string;

  /** Adds a picture at a pixel of the world, which here is the area. */
  put(source: Frame | Surface, x: number, y: number, depth: number, flip?: number, scale?: number): void {
    this.pin(source, depth, Math.round(x), Math.round(y), flip, scale);
  }

  /** Adds a picture at a whole pixel of the area, wherever the viewport is. */
  pin(source: Frame | Surface, depth: number, x = 0, y = 0, flip = 0, scale = 1): Command {
    const command = (this.#commands[this.size++] ??= {} as Command);
    command.source = source;
    command.x = x;
    command.y = y;
    command.width = Math.round(source.width * scale);
    command.height = Math.round(source.height * scale);
    command.depth = depth;
    command.flip = flip;
    command.isFixed = true;
    command.revision = source.revision ?? 0;
    return command;
  }

  /** Ends the frame: what was added becomes what is painted, `damage` says what changed, and the cache is empty again. */
  settle(): void {
    const before = this.#shown;
    this.#commands.length = this.size;
    this.#shown = this.ordered(this.#commands);
    this.#commands = before;
    this.size = 0;

    const { width, height } = this;
    const look = `${width} ${height} ${this.color} ${this.smooth}`;
    const changed =
      look === this.#shownLook
        ? damageBetween(before, this.#shown, this.#shownArea)
        : (this.#shownArea = { x: 0, y: 0, width, height });
    this.#shownLook = look;
    this.damage = changed && crop(changed, this);
    if (this.damage) this.revision++;
  }

  /** Paints the settled frame, or only a part of it. */
  paint(context: Context, x: number, y: number, part: Rect = this.#shownArea): void {
    clipped(context, x + part.x, y + part.y, part.width, part.height, () => {
      context.translate(x, y);
      context.imageSmoothingEnabled = this.smooth;
      if (this.color) {
        context.fillStyle = this.color;
        context.fillRect(0, 0, this.width, this.height);
      }
      this.paintCommands(context, this.#shown);
    });
  }

  /** Brings a canvas that holds the frame before in line with the settled one. */
  refresh(context: Context, part = this.damage, paint = (): void => this.paint(context, 0, 0, part)): void {
    if (!part) return;
    const { canvas } = context;
    if (canvas.width !== this.width) canvas.width = this.width;
    if (canvas.height !== this.height) canvas.height = this.height;
    context.clearRect(part.x, part.y, part.width, part.height);
    paint();
  }

  protected paintCommands(context: Context, commands: readonly Command[]): void {
    for (const command of commands) paintCommandAt(context, command, command.x, command.y);
  }

  /** The commands in the order of painting. */
  protected ordered(added: Command[]): Command[] {
    return added;
  }
}
