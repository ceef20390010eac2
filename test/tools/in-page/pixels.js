// Making pictures for tests, and looking at them.
import { expect } from 'chai';

export const RED = '#ff0000';
export const GREEN = '#00ff00';
export const BLUE = '#0000ff';
export const YELLOW = '#ffff00';
export const WHITE = '#ffffff';
export const CLEAR = 'clear';

/** A canvas painted by `paint(context)`. */
export function canvasOf(width, height, paint = () => {}) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(canvas.getContext('2d'));
  return canvas;
}

/** A canvas of one colour. */
export const square = (color, side = 4) =>
  canvasOf(side, side, (context) => Object.assign(context, { fillStyle: color }).fillRect(0, 0, side, side));

/** The data URL of a row of frames, each of one colour. */
export function strip(colors, width = 4, height = width) {
  return canvasOf(colors.length * width, height, (context) =>
    colors.forEach((color, index) => {
      context.fillStyle = color === CLEAR ? 'transparent' : color;
      context.fillRect(index * width, 0, width, height);
    }),
  ).toDataURL();
}

export const jsonUrl = (json) => `data:application/json,${encodeURIComponent(JSON.stringify(json))}`;

/** The picture that a page flip has in its window. It runs on the document's timeline, so that is set to the test's. */
function flippedPicture(strip) {
  const [animation] = strip.getAnimations();
  const { startTime, playbackRate } = animation ?? {};
  if (animation) animation.currentTime = (globalThis.testTime() - startTime) * playbackRate;
  const { transform, width, left: offset } = getComputedStyle(strip);
  if (animation) animation.startTime = startTime;
  const scale = strip.width / parseFloat(width);
  const left = Math.round((new DOMMatrix(transform).e + parseFloat(offset)) * scale);
  const shown = Math.round(strip.parentNode.getBoundingClientRect().width * scale);
  return canvasOf(shown, strip.height, (context) => context.drawImage(strip, left, 0));
}

/** The ImageData of a canvas, a bitmap, or what a `<sprite-applet>` has on screen. */
export function pixelsOf(source) {
  if (source instanceof ImageData) return source;
  const strip = source.shadowRoot?.querySelector('.window canvas');
  if (strip) return pixelsOf(flippedPicture(strip));
  const image = source.shadowRoot?.querySelector('canvas') ?? source;
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', {
    willReadFrequently: true,
  });
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

export async function loadPixels(url) {
  return pixelsOf(await createImageBitmap(await (await fetch(url)).blob()));
}

/** A pixel as `#rrggbb`, `#rrggbbaa` or `clear`. */
export function colorAt(source, x = 0, y = 0) {
  const { data, width } = pixelsOf(source);
  const channels = [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 4)];
  if (channels[3] === 0) return CLEAR;
  return `#${channels
    .slice(0, channels[3] === 255 ? 3 : 4)
    .map((channel) => channel.toString(16).padStart(2, '0'))
    .join('')}`;
}

/** The rectangle around all pixels of a colour, as `[x, y, width, height]`. */
export function extentOf(source, color) {
  const pixels = pixelsOf(source);
  const xs = [];
  const ys = [];
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) if (colorAt(pixels, x, y) === color) xs.push(x) && ys.push(y);
  }
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return xs.length ? [left, top, Math.max(...xs) - left + 1, Math.max(...ys) - top + 1] : undefined;
}

/** How many pixels differ by more than `tolerance` in a channel, with colours weighted by their alpha. */
export function countDifferent(a, b, tolerance = 0) {
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  const channel = ({ data }, at, index) =>
    index === 3 ? data[at + 3] : Math.round((data[at + index] * data[at + 3]) / 255);
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    for (let index = 0; index < 4; index++) {
      if (Math.abs(channel(a, at, index) - channel(b, at, index)) <= tolerance) continue;
      count++;
      break;
    }
  }
  return count;
}

export function expectSamePixels(actual, expected, message) {
  expect(countDifferent(actual, expected), message ?? 'pixels that differ').to.equal(0);
}
