import { type Context, createContext } from './canvas.js';
import type { CommandCache } from './command-cache.js';
import { gpuResets, watchForReset } from './gpu-resets.js';

/** Double buffering: a frame is composed off screen and copied to the screen once, so no half-drawn frame is ever seen. */
export class BackBuffer {
  readonly #buffer = createContext(1, 1);
  readonly #screen: Context;
  #resets = gpuResets;

  constructor(screen: Context) {
    this.#screen = screen;
    watchForReset(screen.canvas);
  }

  /** Gives back the memory of both canvases now, and not at the next collection. */
  clear(): void {
    this.#buffer.canvas.width = this.#screen.canvas.width = 0;
  }

  /** Composes and copies the part of a picture that has changed. */
  present(picture: CommandCache): void {
    const isLost = this.#resets !== gpuResets;
    const damage = isLost ? { x: 0, y: 0, width: picture.width, height: picture.height } : picture.damage;
    if (!damage) return;
    this.#resets = gpuResets;
    const { x, y, width, height } = damage;
    picture.refresh(this.#buffer, damage);
    picture.refresh(this.#screen, damage, () =>
      this.#screen.drawImage(this.#buffer.canvas, x, y, width, height, x, y, width, height),
    );
  }
}
