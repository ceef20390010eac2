import type { Settings } from '../attributes/settings.js';
import type { tagAttributes } from '../attributes/tag.js';
import type { Size } from '../engine/geometry.js';
import { MAX_PICTURE_SIDE } from '../engine/limits.js';

/** `natural` is the size of the art, and `box` the element's content box, which a percentage makes the picture's. With `fit` it is the art's. */
export function pictureSize(
  given: Pick<Settings<typeof tagAttributes>, keyof Size | 'fit'>,
  natural: Size | undefined,
  box: Size,
): Size {
  const side = (name: keyof Size): number => {
    const length = given.fit ? undefined : given[name];
    return typeof length === 'string'
      ? Math.min(box[name], MAX_PICTURE_SIDE)
      : (length ?? natural?.[name] ?? 0);
  };
  return { width: Math.max(side('width'), 1), height: Math.max(side('height'), 1) };
}

export function isTooLarge({ width, height }: Size): boolean {
  return Math.max(width, height) > MAX_PICTURE_SIDE;
}
