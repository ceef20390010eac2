/** `sprite-applet`: importing it defines `<sprite-applet>`. */
import { SpriteApplet } from '../elements/sprite-applet.js';
import { PauseButton } from '../elements/controls/pause-button.js';
import { register } from '../elements/registry.js';
import { unknownNames, warnIfUnclosed } from '../elements/slips.js';
import { Sprite } from '../engine/drawables/sprite.js';
import { loadSheet } from '../formats/sheets.js';
import { flipKind } from '../presenters/flip/flip-presenter.js';

register(
  {
    drawables: { sprite: () => new Sprite() },
    loadSheet,
    presenters: [flipKind],
    controls: [PauseButton],
    findSlips: unknownNames,
    checkClosed: warnIfUnclosed,
  },
  { 'sprite-applet': SpriteApplet },
);

/** Whether this copy of the library defined the tag. If another came first, that one stays in charge. */
export const isInCharge = customElements.get('sprite-applet') === SpriteApplet;

export { SpriteApplet };
export type { ScenePoint } from '../scene/scene-builder.js';
