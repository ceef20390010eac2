import type { viewAttributes } from '../attributes/scene.js';
import { clamp } from '../engine/geometry.js';
import { MAX_PICTURE_SIDE } from '../engine/limits.js';
import type { SceneNode } from '../engine/scene.js';
import type { Loading, PartBuilder, Placing, Source } from './passes.js';
import { ViewBuilder } from './view-builder.js';

/** A view as a part of another. */
export class InnerViewBuilder implements PartBuilder {
  readonly isView = true;
  readonly view: ViewBuilder;
  /** Whether it shows too much to be drawn. */
  isRefused = false;
  readonly #source: Source<typeof viewAttributes>;

  constructor(source: Source<typeof viewAttributes>) {
    this.#source = source;
    this.view = new ViewBuilder(source);
  }

  load(loading: Loading): undefined {
    this.view.load(loading);
    const { width = 0, height = 0, viewscale } = this.#source.parsed.settings;
    const fault = faultOfSide(Math.max(width, height) / viewscale);
    this.isRefused = !!fault;
    loading.report(this.#source, fault ? [...this.view.faults, fault] : this.view.faults);
  }

  place(placing: Placing): SceneNode | undefined {
    const { settings } = this.#source.parsed;
    const { depth, backgroundcolor: color } = settings;
    const [x, y] = [settings.x, settings.y].map(Math.round);
    const rest = (side: number, start: number): number => clamp(side - start, 1, MAX_PICTURE_SIDE);
    const width = Math.round(settings.width ?? rest(placing.area.width, x));
    const height = Math.round(settings.height ?? rest(placing.area.height, y));
    const node = this.view.place(placing, { x, y, width, height, depth, color });
    return this.isRefused ? undefined : node;
  }

  link(): void {
    this.view.link();
  }
}

/** Why a view cannot show so many pixels of its world across, if it cannot. */
export function faultOfSide(side: number): string | undefined {
  return side > MAX_PICTURE_SIDE
    ? `would show ${Math.ceil(side)} pixels of its world across, over ${MAX_PICTURE_SIDE}: raise viewscale`
    : undefined;
}

export function viewsIn({ parts }: ViewBuilder): ViewBuilder[] {
  return parts.flatMap((part) => (part instanceof InnerViewBuilder && !part.isRefused ? part.view : []));
}
