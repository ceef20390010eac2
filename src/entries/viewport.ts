/** All that the tag can do without children: every kind of art, the viewport, `draw` and `worker`. */
import { register, registered } from '../elements/registry.js';
import { speltSlips } from '../elements/spelt-slips.js';
import { freeSwallowed } from '../elements/unclosed-tag.js';
import { ALL_DRAWABLES } from '../engine/drawables/all.js';
import { loadAnySheet } from '../formats/any-sheet.js';
import { reducingKind } from '../presenters/reducing-presenter.js';
import { workerKind } from '../presenters/worker/worker-presenter.js';
import { RootViewBuilder } from '../scene/root-view-builder.js';
import './tag.js';

// Presenters keep the table of drawables that they were first given.
Object.assign(registered.drawables, ALL_DRAWABLES);

register({
  findSlips: speltSlips,
  checkClosed: freeSwallowed,
  loadSheet: loadAnySheet,
  RootBuilder: RootViewBuilder,
  presenters: [workerKind, reducingKind, ...registered.presenters],
});
