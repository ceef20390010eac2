// Markup that many tests start from.
import { manualTime } from './manual-time.js';
import { BLUE, canvasOf, colorAt, GREEN, RED, strip, YELLOW } from './pixels.js';

export const COLORS = [RED, GREEN, BLUE, YELLOW];

/** Four frames of 4 by 4: red, green, blue and yellow. */
export const FOUR = `spritename="${strip(COLORS)}" spritecount=4`;

/** One frame of one colour. */
export const block = (color, width = 4, height = width) => `spritename="${strip([color], width, height)}"`;

/** One frame of 2 by 2 that tells every flip apart: red and green above blue and yellow. */
export const CORNERS = `spritename="${canvasOf(2, 2, (context) =>
  COLORS.forEach((color, index) => {
    context.fillStyle = color;
    context.fillRect(index % 2, index >> 1, 1, 1);
  }),
).toDataURL()}"`;

export const INPUTS = '/test/fixtures/dbuffer/inputs';

/** The same server under its other name is another origin. */
export const OTHER_ORIGIN = location.origin.replace('localhost', '127.0.0.1');

export const tagOf = (attributes, children = '') =>
  `<sprite-applet ${attributes}>${children}</sprite-applet>`;

export const actorOf = (attributes) => `<sprite-actor ${attributes}></sprite-actor>`;

export const buttonOf = (tag) => tag.shadowRoot.querySelector('button');

/** The colour at a tag's corner at each of so many steps of 100 ms. */
export const colorsPlayed = (tag, count) =>
  Array.from({ length: count }, () => [colorAt(tag), manualTime.play(100)][0]);

/** The message with which a promise rejects. */
export const rejectionOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It did not reject')),
    (error) => error.message,
  );
