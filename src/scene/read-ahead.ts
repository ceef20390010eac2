import { beatOf, type SpriteNode, stepOf } from '../engine/drawables/sprite.js';
import { startOfBeat } from '../engine/time/timeline.js';
import type { Holdable } from '../formats/loaded-image.js';
import type { Cue } from './passes.js';

/** For a sheet too long to keep decoded: holds the frame on show and the next while it plays, and lets go of those it has left. */
export class ReadAhead implements Cue {
  sprite!: SpriteNode;
  #near: Holdable[] = [];

  cue(time: number, rate: number): number {
    const { sprite } = this;
    const beat = beatOf(sprite, time);
    const near = (sprite.asset.isStreamed ? [beat, beat + 1] : []).map(
      (each) => sprite.asset.frames[stepOf(sprite, each).frame].image as object as Holdable,
    );
    const wanted = rate && beat + 1 < sprite.timeline.beats ? near : [];
    // One that cannot be decoded is left to its `<img>`.
    for (const image of wanted) image.hold?.(this).catch(() => {});
    for (const image of this.#near) if (!wanted.includes(image)) image.letGo(this);
    this.#near = near;
    return wanted.length ? sprite.start + startOfBeat(sprite.timeline, beat + 1) : Infinity;
  }
}
