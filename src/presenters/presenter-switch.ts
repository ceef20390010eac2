import type { DrawableKinds } from '../engine/scene.js';
import { CanvasPresenter } from './canvas-presenter.js';
import type { Presenter, PresenterKind, Show } from './presenter.js';

/** What the entries have registered for presenting. */
export interface PresenterExtensions {
  readonly drawables: DrawableKinds;
  readonly presenters: readonly PresenterKind[];
}

/** A presenter that has taken over from the canvas, or is getting ready to. */
interface Chosen {
  readonly kind: PresenterKind;
  readonly presenter: Presenter;
}

/**
 * Chooses a tag's presenter. The canvas goes on until another holds a picture, and is back before that one leaves, so
 * a change shows no blank frame. The clock stays with the tag, so no time is lost.
 */
export class PresenterSwitch {
  /** The one on screen. */
  current: Presenter;
  /** Whether the one on screen has yet to present, which it must before the browser next paints. */
  isBlank = true;
  readonly #holder: Element;
  readonly #extensions: PresenterExtensions;
  readonly #onLoss: () => void;
  #chosen?: Chosen;
  #takeover?: Promise<void>;
  #lostKind?: PresenterKind;

  /** After `onLoss`, `show` must be called again. */
  constructor(holder: Element, extensions: PresenterExtensions, onLoss: () => void) {
    this.#holder = holder;
    this.#extensions = extensions;
    this.#onLoss = onLoss;
    this.current = this.#openCanvas();
  }

  /** A kind that was lost is tried again when it suits anew, or if `hasNewFiles`, since the old ones may be the cause. */
  show(show: Show, hasNewFiles: boolean): void {
    const suits = (kind: PresenterKind): boolean =>
      kind.suits(show, this.#holder, kind === this.#chosen?.kind);
    const chosen = this.#chosen?.kind;
    if (chosen && (chosen === this.#lostKind || !suits(chosen))) this.#dismiss();
    const isRetryDue = this.#lostKind && (hasNewFiles || !suits(this.#lostKind));
    if (isRetryDue) this.#lostKind = undefined;
    this.current.show(show);
    if (!this.#chosen) this.#choose(show, suits);
    else if (this.#chosen.presenter !== this.current) this.#chosen.presenter.show(show);
  }

  present(time: number): number {
    this.isBlank = false;
    return this.current.present(time);
  }

  /** Resolves when it is settled which thread draws, and the picture is on screen. */
  async presented(): Promise<void> {
    await this.#takeover;
    await this.current.presented();
  }

  #openCanvas(): Presenter {
    return new CanvasPresenter({ holder: this.#holder, drawables: this.#extensions.drawables });
  }

  #choose(show: Show, suits: (kind: PresenterKind) => boolean): void {
    const { presenters, drawables } = this.#extensions;
    const kind = presenters.find((each) => each !== this.#lostKind && suits(each));
    const onLoss = (): void => {
      this.#lostKind = kind;
      this.#onLoss();
    };
    const presenter = kind?.open({ holder: this.#holder, drawables, onLoss });
    if (!presenter) return;
    presenter.show(show);
    const takeover = this.#takeOver((this.#chosen = { kind: kind!, presenter }));
    this.#takeover = presenter.thread === 'worker' ? takeover : undefined;
  }

  async #takeOver(chosen: Chosen): Promise<void> {
    const { kind, presenter } = chosen;
    await presenter.presented();
    if (chosen !== this.#chosen || kind === this.#lostKind) return;
    this.current.close();
    this.current = presenter;
  }

  #dismiss(): void {
    const { presenter } = this.#chosen!;
    this.#chosen = undefined;
    presenter.close();
    if (presenter !== this.current) return;
    this.current = this.#openCanvas();
    this.isBlank = true;
  }
}
