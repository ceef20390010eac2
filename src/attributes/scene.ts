/** The attributes of the scene elements, each declared once. */
import { MAX_DOTS, MAX_NUMBER, MAX_PICTURE_SIDE } from '../engine/limits.js';
import { spriteAttributes, viewportAttributes } from './tag.js';
import { color, indexes, number, text, whole } from './values.js';

const layerAttributes = {
  /** Things are drawn by rising depth, ties in document order. */
  depth: number(0),
};

export const actorAttributes = {
  ...spriteAttributes,
  /** The id of an actor, in any view, that its position counts from. */
  attach: text(undefined),
  ...layerAttributes,
};

export const tilemapAttributes = {
  /** A Tiled map, as TMX or JSON. */
  src: text(undefined),
  /** The names of the layers or groups to draw, as `ground,paths`. By default every visible one. */
  layers: text(undefined),
  ...layerAttributes,
};

export const dotsAttributes = {
  /** How many dots bounce. */
  count: whole(2000, 0, MAX_DOTS),
  /** The same seed gives the same dots. */
  seed: whole(0, -MAX_NUMBER, MAX_NUMBER),
  ...layerAttributes,
};

export const viewAttributes = {
  /** The view's left edge in the picture, in pixels. */
  x: number(0),
  /** The view's top edge in the picture, in pixels. */
  y: number(0),
  /** The view's width in pixels. By default it reaches the picture's right edge. */
  width: number(undefined, 1, MAX_PICTURE_SIDE),
  /** The view's height in pixels. By default it reaches the picture's bottom edge. */
  height: number(undefined, 1, MAX_PICTURE_SIDE),
  /** A CSS colour under the view's children. By default transparent. */
  backgroundcolor: color,
  ...viewportAttributes,
  ...layerAttributes,
};

export const soundAttributes = {
  /** A sound file: `.au`, or anything that the browser decodes. */
  src: text(undefined),
  /** The steps of the tag's sprite on which the sound plays once, counted from 0. Without them it loops with the clock. */
  steps: indexes,
  /** The name of the button that switches sound on and off. */
  label: text('Sound'),
};
