/**
 * Keeps copies of scenes on another thread. Nodes, assets and images never change, so each crosses once, under a number,
 * however many scenes hold it, and later patches name it by that number.
 */
import type { Art, Sheet } from '../../engine/draw/sheet.js';
import type { Scene } from '../../engine/scene.js';
import { closeTints } from '../../engine/tiles/tint.js';

/** The fields of a scene, a node, an asset, a frame or an image that hold another of those or a bitmap, or a list of them. */
const LINKS = [
  'root',
  'background',
  'children',
  'follow',
  'anchor',
  'asset',
  'frames',
  'over',
  'image',
  'images',
  'source',
] as const;

type Linked<T> = { [Field in (typeof LINKS)[number]]?: T | T[] };

export interface ScenePatch {
  /** What is new, each after all that it names. The scene itself is last. */
  readonly added: [id: number, value: object][];
  readonly dropped: number[];
}

/** What one worker holds, and how many scenes hold each. */
export type Ledger = Map<object, { readonly id: number; holders: number }>;

let lastId = 0;

function mapLinks<From, To>(value: object, convert: (linked: From) => To): Linked<To> | undefined {
  let links: Linked<To> | undefined;
  for (const field of LINKS) {
    const linked = (value as Linked<From>)[field];
    if (linked) (links ??= {})[field] = Array.isArray(linked) ? linked.map(convert) : convert(linked);
  }
  return links;
}

/** Sends the scenes of one tag. */
export class SceneSender {
  readonly #ledger: Ledger;
  #held = new Set<object>();
  #lastDropped: number[] = [];

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  patchFor(scene: Scene): ScenePatch {
    const ledger = this.#ledger;
    const before = this.#held;
    const now = (this.#held = new Set());
    const added: ScenePatch['added'] = [];
    let mayCross = true;
    const idOf = (value: object): number => {
      if (!now.has(value)) {
        now.add(value);
        const { isStreamed } = value as Sheet;
        if (isStreamed) mayCross = false;
        const links = isStreamed ? undefined : mapLinks(value, idOf);
        if (!ledger.has(value)) {
          ledger.set(value, { id: ++lastId, holders: 0 });
          added.push([lastId, links ? { ...value, ...links } : value]);
        }
        if (!before.delete(value)) ledger.get(value)!.holders++;
      }
      return ledger.get(value)!.id;
    };
    idOf({ ...scene });
    this.#lastDropped = this.#letGo(before);
    if (!mayCross) throw new Error('A sheet that is decoded as it plays stays on the page');
    return { added, dropped: this.#lastDropped };
  }

  /** Returns what the worker can drop now. That repeats the last patch's, which may have failed to cross. */
  close(): number[] {
    return [...this.#lastDropped, ...this.#letGo(this.#held)];
  }

  #letGo(values: Iterable<object>): number[] {
    const dropped: number[] = [];
    for (const value of values) {
      const line = this.#ledger.get(value)!;
      if (--line.holders) continue;
      this.#ledger.delete(value);
      dropped.push(line.id);
    }
    return dropped;
  }
}

/** Receives the scenes of all tags. */
export class SceneReceiver {
  readonly #known = new Map<number, object>();

  apply({ added, dropped }: ScenePatch): Scene {
    const known = this.#known;
    this.drop(dropped);
    for (const [id, value] of added)
      known.set(
        id,
        Object.assign(
          value,
          mapLinks(value, (linked: number) => known.get(linked)),
        ),
      );
    return added.at(-1)![1] as Scene;
  }

  drop(ids: readonly number[]): void {
    for (const id of ids) {
      const value = this.#known.get(id);
      if (value instanceof ImageBitmap) value.close();
      else closeTints(value as Art);
      this.#known.delete(id);
    }
  }
}
