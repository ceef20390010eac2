// Starling's and libGDX's atlases.
import '#lib/entries/scene.js';
import { expect } from 'chai';
import fc from '../tools/in-page/fast-check.js';
import { BLUE, extentOf, GREEN, RED, strip, YELLOW } from '../tools/in-page/pixels.js';
import { COLORS, colorsPlayed, rejectionOf, tagOf } from '../tools/in-page/sprites.js';
import { add, clear, logged, show } from '../tools/in-page/test-page.js';

const nameOf = (type, text) => `data:text/${type},${encodeURIComponent(text)}|${strip(COLORS)}`;

/** Each has `run`, which is yellow then blue, and `turned`: the red and the green square upright, at 1,2 in a box of 10 by 12. */
const ATLASES = {
  Starling: [
    'xml',
    `<?xml version="1.0"?>
<TextureAtlas imagePath="a.png">
  <SubTexture name="run0010" x="8" y="0" width="4" height="4"/>
  <SubTexture name="run0009" x="12" y="0" width="4" height="4"/>
  <SubTexture name="turned" x="0" y="0" width="8" height="4" rotated="true" frameX="-1" frameY="-2" frameWidth="10" frameHeight="12"/>
</TextureAtlas>`,
    GREEN,
  ],
  'the old libGDX': [
    'plain',
    `
a.png
size: 16,4
format: RGBA8888
run
  rotate: false
  xy: 8, 0
  size: 4, 4
  orig: 4, 4
  offset: 0, 0
  index: 10
run
  rotate: false
  xy: 12, 0
  size: 4, 4
  orig: 4, 4
  offset: 0, 0
  index: 9
turned
  rotate: true
  xy: 0, 0
  size: 4, 8
  orig: 10, 12
  offset: 1, 2
  index: -1
`,
    RED,
  ],
  'the new libGDX': [
    'plain',
    `a.png
size:16,4
run
index:10
bounds:8,0,4,4
run
index:9
bounds:12,0,4,4
turned
bounds:0,0,4,8
offsets:1,2,10,12
rotate:90
`,
    RED,
  ],
};

for (const [format, [type, text, upper]] of Object.entries(ATLASES)) {
  describe(`${format} atlas`, () => {
    for (const [saved, file] of Object.entries({
      'as it is': text,
      'with a BOM and CRLF': `\ufeff${text.replaceAll('\n', '\r\n')}`,
    })) {
      it(`plays a group of names, ${saved}`, async () => {
        const tag = await show(tagOf(`spritename="${nameOf(type, file)}" animation=run`));
        expect([colorsPlayed(tag, 3), logged]).to.eql([[YELLOW, BLUE, YELLOW], []]);
      });
    }

    it('puts a rotated, trimmed frame upright in its box', async () => {
      const tag = await show(tagOf(`spritename="${nameOf(type, text)}" animation=turned`));
      expect([tag.offsetWidth, tag.offsetHeight]).to.eql([10, 12]);
      // Starling stores it turned clockwise, and libGDX the other way.
      expect([extentOf(tag, upper), extentOf(tag, upper === RED ? GREEN : RED)]).to.eql([
        [1, 2, 4, 4],
        [1, 6, 4, 4],
      ]);
    });

    it('plays or names the file, however it is damaged', async () => {
      const insert = fc.constantFrom('', '\n', '\n\n', ':', ',', '-', '9e9', '"', '<', 'x');
      await fc.assert(
        fc.asyncProperty(
          fc.array(fc.tuple(fc.nat(text.length), fc.nat(9), insert), { maxLength: 4 }),
          async (edits) => {
            await clear();
            const file = edits.reduce(
              (all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut),
              text,
            );
            const tag = add(tagOf(`spritename="${nameOf(type, file)}" width=9 height=9`));
            await tag.ready.then(
              () => expect(tag.offsetWidth).to.equal(9),
              (error) => expect(error.message).to.match(/^data:text/),
            );
          },
        ),
        { numRuns: 150 },
      );
    });
  });
}

describe('a text atlas', () => {
  it('takes frames from each of its pages', async () => {
    const page = (name, x) => `page.png\nsize:16,4\n${name}\nbounds:${x},0,4,4\n`;
    const tag = await show(
      tagOf(`spritename="${nameOf('plain', `${page('a2', 4)}\n${page('a1', 0)}`)}|${strip([BLUE, BLUE])}"`),
    );
    expect(colorsPlayed(tag, 2)).to.eql([BLUE, GREEN]);
  });

  for (const [type, text, message] of [
    ['xml', '<map/>', /is not a Starling or Sparrow atlas/],
    ['xml', '<TextureAtlas', /is not valid XML/],
    ['plain', 'Thank you for\ndownloading', /is not a libGDX atlas/],
  ]) {
    it(message.source, async () =>
      expect(await rejectionOf(add(tagOf(`spritename="${nameOf(type, text)}"`)).ready)).to.match(message),
    );
  }
});
