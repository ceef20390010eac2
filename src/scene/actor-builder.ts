import type { actorAttributes } from '../attributes/scene.js';
import { quote } from '../attributes/settings.js';
import type { ActorNode } from '../engine/drawables/attachment.js';
import { MAX_ATTACHMENTS } from '../engine/limits.js';
import { partBuilders } from './parts.js';
import type { Loading, Moment, PartBuilder, Placing, Source } from './passes.js';
import { placeRepeating } from './repeating.js';
import { SpriteBuilder, type SpriteCue } from './sprite-builder.js';

/** The actor with an id, in the first of some elements that has one. */
export function actorNamed(id: string, scopes: readonly Element[]): ActorBuilder | undefined {
  const selector = `sprite-actor#${CSS.escape(id.replace(/^#/, '') || '-')}`;
  for (const scope of scopes) {
    const found = scope.querySelector(selector);
    if (found) return partBuilders.get(found) as ActorBuilder | undefined;
  }
  return undefined;
}

export function notAnActor(name: string, id: string): string {
  return `${quote(name, id)} is not the id of a <sprite-actor> in this tag`;
}

/** A sprite as a part of a scene. */
export class ActorBuilder implements PartBuilder {
  readonly sprite: SpriteBuilder;
  node?: ActorNode;
  readonly #source: Source<typeof actorAttributes>;
  #anchor?: ActorBuilder;

  constructor(source: Source<typeof actorAttributes>, cue: SpriteCue) {
    this.#source = source;
    this.sprite = new SpriteBuilder(source, cue);
  }

  load(loading: Loading): undefined {
    this.sprite.load(loading);
    const fault = this.#attach(loading.tag);
    loading.report(this.#source, fault ? [...this.sprite.faults, fault] : this.sprite.faults);
  }

  place(placing: Placing): ActorNode | undefined {
    const node = placeRepeating(this.sprite, this.#source, placing);
    if (!node || !this.#source.parsed.settings.attach) return (this.node = node);
    return (this.node = { ...node, kind: node.kind === 'sprite' ? 'attached' : node.kind, anchorScale: 1 });
  }

  /** Points the new node at its anchor's. That one may come later, so this follows the placing of all. */
  link(): void {
    if (this.node && this.#anchor) Object.assign(this.node, this.#linkTo(this.#anchor.node));
  }

  /** The node that a build at this moment would make. */
  preview(moment: Moment): ActorNode | undefined {
    const node = this.sprite.preview(moment);
    return node && this.#anchor ? { ...node, ...this.#linkTo(this.#anchor.preview(moment)) } : node;
  }

  #linkTo(anchor?: ActorNode): Partial<ActorNode> {
    return { anchor, anchorScale: this.sprite.blockSize / this.#anchor!.sprite.blockSize };
  }

  /** Finds the actor that it is attached to, or else returns why there is none. */
  #attach(tag: Element): string | undefined {
    const { attach } = this.#source.parsed.settings;
    this.#anchor = undefined;
    if (!attach) return undefined;
    const anchor = this.#anchorIn(tag);
    let last = anchor;
    for (let links = 1; last && links <= MAX_ATTACHMENTS; links++) last = last.#anchorIn(tag);
    if (last)
      return `${quote('attach', attach)} leads in a circle, or through more than ${MAX_ATTACHMENTS} actors`;
    this.#anchor = anchor;
    return anchor ? undefined : notAnActor('attach', attach);
  }

  #anchorIn(tag: Element): ActorBuilder | undefined {
    const { attach } = this.#source.parsed.settings;
    return attach ? actorNamed(attach, [tag]) : undefined;
  }
}
