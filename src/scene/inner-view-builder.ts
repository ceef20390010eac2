import type { viewAttributes } from '../attributes/scene.js';
import { clamp } from '../engine/geometry.js';
import { MAX_PICTURE_SIDE } from '../engine/limits.js';
import type { SceneNode } from '../engine/scene.js';
import type { Loading, PartBuilder, Placing, Source } from './passes.js';
import { ViewBuilder } from './view-builder.js';

/** A view as a part of another. */
export class InnerViewBuilder implements PartBuilder {
  readonly view: ViewBuilder;
  readonly #source: Source<typeof viewAttributes>;

  constructor(source: Source<typeof viewAttributes>) {
    this.#source = source;
    this.view = new ViewBuilder(source);
  }

  load(loading: Loading): undefined {
    this.view.load(loading);
    loading.report(this.#source, this.view.faults);
  }

  place(placing: Placing): SceneNode {
    const { settings } = this.#source.parsed;
    const { depth, backgroundcolor: color } = settings;
    const [x, y] = [settings.x, settings.y].map(Math.round);
    const rest = (side: number, start: number): number => clamp(side - start, 1, MAX_PICTURE_SIDE);
    const width = Math.round(settings.width ?? rest(placing.area.width, x));
    const height = Math.round(settings.height ?? rest(placing.area.height, y));
    return this.view.place(placing, { x, y, width, height, depth, color });
  }

  link(): void {
    this.view.link();
  }
}

export function viewsIn({ parts }: ViewBuilder): ViewBuilder[] {
  return parts.filter((part) => part instanceof InnerViewBuilder).map(({ view }) => view);
}
