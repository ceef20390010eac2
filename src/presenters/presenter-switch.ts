import type { DrawableKinds } from '../engine/scene.js';
import { CanvasPresenter } from './canvas-presenter.js';
import type { Presenter, PresenterKind, PresenterOptions, Show } from './presenter.js';

/** What the entries have registered for presenting. */
export interface PresenterExtensions {
  readonly drawables: DrawableKinds;
  readonly presenters: readonly PresenterKind[];
}

/**
 * Chooses a tag's presenter. The canvas goes on until another holds a picture, and is back before the browser paints when
 * that one leaves, so a change shows no blank frame. The clock stays with the tag, so no time is lost.
 */
export class PresenterSwitch {
  /** The one on screen. */
  current: Presenter;
  /** Whether the one on screen has yet to present, which it must before the browser next paints. */
  isBlank = true;
  readonly #extensions: PresenterExtensions;
  readonly #options: PresenterOptions;
  /** The kind that suits. */
  #kind?: PresenterKind;
  /** Its presenter, which has taken over or is getting ready to, unless it is lost. */
  #chosen?: Presenter;
  #takeover?: Promise<void>;

  /** After `onLoss`, `show` must be called again. */
  constructor(holder: Element, extensions: PresenterExtensions, onLoss: () => void) {
    this.#extensions = extensions;
    this.#options = {
      holder,
      drawables: extensions.drawables,
      onLoss: () => {
        this.#dismiss();
        onLoss();
      },
    };
    this.current = new CanvasPresenter(this.#options);
  }

  /** A kind that was lost is tried again when it suits anew, or if `hasNewFiles`, since the old ones may be the cause. */
  show(show: Show, hasNewFiles: boolean): void {
    const kind = this.#extensions.presenters.find((each) =>
      each.suits(show, this.#options.holder, each === this.#kind && !!this.#chosen),
    );
    if (kind !== this.#kind || (hasNewFiles && !this.#chosen)) {
      this.#dismiss();
      this.#kind = kind;
      this.#chosen = kind?.open(this.#options);
      this.#takeover = this.#chosen && this.#takeOver(this.#chosen);
    }
    this.#chosen?.show(show);
    if (this.current !== this.#chosen) this.current.show(show);
  }

  present(time: number): number {
    this.isBlank = false;
    return this.current.present(time);
  }

  /** Resolves when it is settled which thread draws, and the picture is on screen. */
  async presented(): Promise<void> {
    if (this.#chosen?.thread === 'worker') await this.#takeover;
    await this.current.presented();
  }

  async #takeOver(presenter: Presenter): Promise<void> {
    await presenter.presented();
    if (presenter !== this.#chosen) return;
    this.current.close();
    this.current = presenter;
  }

  #dismiss(): void {
    const chosen = this.#chosen;
    this.#chosen = undefined;
    chosen?.close();
    if (chosen !== this.current) return;
    this.current = new CanvasPresenter(this.#options);
    this.isBlank = true;
  }
}
