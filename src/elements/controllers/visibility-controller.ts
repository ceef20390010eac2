import type { ReactiveController, ReactiveElement } from 'lit';
import type { Size } from '../../engine/geometry.js';
import type { Viewing } from '../../playback/transport.js';
import {
  type Observed,
  type Place,
  prefersStillness,
  unwatch,
  watch,
  type Watched,
} from './page-observers.js';

type Host = ReactiveElement & Watched;

/** Knows whether its tag is seen and how large it is, and tells it when those or its children change. */
export class VisibilityController implements ReactiveController, Observed, Viewing {
  place?: Place;
  box: Size = { width: 0, height: 0 };
  readonly picture: Element;
  readonly host: Host;
  isPrinting = false;

  constructor(host: Host, picture: Element) {
    this.picture = picture;
    (this.host = host).addController(this);
  }

  get isOnScreen(): boolean {
    return this.place === 'on screen';
  }

  /** Whether it is about to be seen. All of a page is printed. */
  get isNear(): boolean {
    return this.isOnScreen || this.place === 'near' || this.isPrinting;
  }

  get isSeen(): boolean {
    return this.isOnScreen && this.host.isConnected && !document.hidden;
  }

  get prefersStillness(): boolean {
    return prefersStillness();
  }

  hostConnected(): void {
    watch(this.host, this);
    this.host.invalidate();
  }

  hostDisconnected(): void {
    this.host.requestBuild();
  }

  /** Letting go waits for the update, so a move within the page costs nothing. */
  hostUpdate(): void {
    if (this.host.isConnected) return;
    unwatch(this.host, this);
    this.place = undefined;
  }
}
