/** How much work all tags together give the page's timer, and so whether the compositor would do it for less. */
import type { SpriteNode } from '../engine/drawables/sprite.js';
import type { Scene } from '../engine/scene.js';
import { stepsPerSecond } from '../engine/time/timeline.js';
import { isShortCycle } from '../presenters/flip/strip.js';

/** Changes of picture a second. */
export interface Load {
  /** Those that a page flip could show. */
  readonly cycling: number;
  /** Those that only the timer can. */
  readonly drawn: number;
}

/** The compositor wakes for every display frame, which costs about as much as a timer that draws this often a second. */
const FEWEST_CYCLING = 15;

/** In a frame that the page draws anyway, a running animation costs twice what a canvas does. This many undo the gain. */
const MOST_DRAWN = 25;

const IDLE: Load = { cycling: 0, drawn: 0 };

const loads = new Map<object, Load>();

const total = { ...IDLE };

/** The load of a scene that the page's thread plays at a rate. One with children is taken to change in every frame. */
export function loadOf(scene: Scene | undefined, rate: number): Load | undefined {
  if (!rate || !scene?.root?.end) return undefined;
  const { timeline, x, y } = scene.root as SpriteNode;
  const changes = rate * (timeline ? stepsPerSecond(timeline) + Math.hypot(x.velocity, y.velocity) : 60);
  return { ...IDLE, [isShortCycle(scene) ? 'cycling' : 'drawn']: changes };
}

/** Whether the compositor would show the short cycles for less than the timer does. For a lone tag it never would. */
export function isPageBusy(): boolean {
  return loads.size > 1 && total.cycling > FEWEST_CYCLING && total.drawn < MOST_DRAWN;
}

/** Takes a tag's load, if it has one, and returns whether that has changed `isPageBusy`. */
export function noteLoad(tag: object, load?: Load): boolean {
  const wasBusy = isPageBusy();
  for (const kind of ['cycling', 'drawn'] as const)
    total[kind] += (load ?? IDLE)[kind] - (loads.get(tag) ?? IDLE)[kind];
  if (load) loads.set(tag, load);
  else loads.delete(tag);
  return wasBusy !== isPageBusy();
}
