// `spriterepeat`, `viewscale` and `attach`.
import { expect } from 'chai';
import fc from '../tools/in-page/fast-check.js';
import { mapUrl, tileLayer } from '../tools/in-page/maps.js';
import {
  BLUE,
  CLEAR,
  colorAt,
  expectSamePixels,
  extentOf,
  GREEN,
  pixelsOf,
  RED,
  WHITE,
  YELLOW,
} from '../tools/in-page/pixels.js';
import { onBothThreads } from '../tools/in-page/presenters.js';
import { actorOf, block, CORNERS, FOUR, rejectionOf, tagOf } from '../tools/in-page/sprites.js';
import { add, clear, logged, show } from '../tools/in-page/test-page.js';

const PAUSED = 'autoplay=false';
const MAP = `<sprite-tilemap src="${mapUrl([tileLayer('1122 1122 3344 3344')])}"></sprite-tilemap>`;
const viewOf = (attributes, children) => `<sprite-view ${attributes}>${children}</sprite-view>`;

onBothThreads('layers and cameras', ({ show, look }) => {
  it('repeats a sprite across its view, and scrolls it for ever with no gap', async () => {
    const tag = await show(
      tagOf(`${CORNERS} spriterepeat=x spritey=1 spritedx=-1000 width=7 height=4 ${PAUSED}`),
    );
    for (const time of [0, 1, 86_400_001]) {
      await look(Object.assign(tag, { currentTime: time }), (pixels) => {
        const row = [0, 1, 2, 3, 4, 5, 6].map((x) => colorAt(pixels, x, 1));
        expect(row).to.eql(row.map((_, x) => [RED, GREEN][(x + time) % 2]));
        expect([colorAt(pixels, 0, 0), colorAt(pixels, 0, 3)]).to.eql([CLEAR, CLEAR]);
      });
    }
  });

  it('starts and stops repeating live, and plays its frames', async () => {
    const tag = await show(tagOf(`width=20 height=20 ${PAUSED}`, actorOf(FOUR)));
    tag.currentTime = 100;
    for (const [repeat, extent] of [
      ['xy', [0, 0, 20, 20]],
      ['y', [0, 0, 4, 20]],
      [null, [0, 0, 4, 4]],
    ]) {
      tag.firstChild.spriterepeat = repeat;
      await look(tag, (pixels) => expect(extentOf(pixels, GREEN)).to.eql(extent));
    }
  });

  it('zooms in on the actor that it follows', async () => {
    const hero = actorOf(`id=hero ${block(WHITE, 2)} spritex=15 spritey=15`);
    const tag = await show(tagOf(`width=32 height=32 viewscale=4 follow=hero ${PAUSED}`, MAP + hero));
    await look(tag, (pixels) => {
      expect(extentOf(pixels, WHITE)).to.eql([12, 12, 8, 8]);
      expect([colorAt(pixels), colorAt(pixels, 31, 31)]).to.eql([RED, YELLOW]);
    });
    await look(Object.assign(tag, { viewscale: 1 }), (pixels) =>
      expect(extentOf(pixels, WHITE)).to.eql([15, 15, 2, 2]),
    );
  });

  it('shows the whole map in a minimap, with a marker that never leaves the walker', async () => {
    const walker = actorOf(`id=walker ${block(BLUE)} spritedx=40 spriteedge=bounce`);
    const marker = actorOf(`attach=walker ${block(WHITE, 8)} spritey=8`);
    const tag = await show(
      tagOf(
        `width=48 height=32 ${PAUSED}`,
        viewOf('x=32 height=16 viewscale=0.5', MAP + marker) + viewOf('width=32', MAP + walker),
      ),
    );
    for (const [time, x] of [
      [100, 4],
      [1100, 12],
      [1_400_100, 4],
    ]) {
      await look(Object.assign(tag, { currentTime: time }), (pixels) => {
        expect(extentOf(pixels, WHITE)).to.eql([32 + x / 2, 4, 4, 4]);
        expect([colorAt(pixels, 47, 0), colorAt(pixels, 32, 15)]).to.eql([GREEN, BLUE]);
      });
    }
  });
});

describe('a repeated sprite', () => {
  it('is what a row of actors would be', async () => {
    const place = fc.integer({ min: -9, max: 9 });
    const looks = fc.record({
      x: place,
      y: place,
      scale: fc.constantFrom(1, 2, 3),
      flip: fc.constantFrom('', 'x', 'y', 'xy'),
    });
    await fc.assert(
      fc.asyncProperty(looks, async ({ x, y, scale, flip }) => {
        await clear();
        const copy = (left, more = '') =>
          actorOf(
            `${CORNERS} spritex=${left} spritey=${y} spritescale=${scale} spriteflip="${flip}" ${more}`,
          );
        const row = Array.from({ length: 24 }, (_, index) => copy(x + 2 * scale * (index - 10))).join('');
        const tags = [copy(x, 'spriterepeat=x'), row].map((children) =>
          add(tagOf('width=13 height=9 viewx=2', children)),
        );
        await Promise.all(tags.map((tag) => tag.ready));
        expectSamePixels(...tags.map(pixelsOf));
      }),
      { numRuns: 30 },
    );
  });
});

describe('a zoomed view', () => {
  it("gives the tag the map's size as zoomed, and places a pointer in the world", async () => {
    const tag = await show(tagOf('viewscale=2', MAP));
    const { left, top, width } = tag.getBoundingClientRect();
    expect(width).to.equal(64);
    expect(tag.pointAt({ clientX: left + 40, clientY: top + 10 })).to.include({ x: 20, y: 5 });
  });

  it("gives the tag its sprite's size as zoomed", async () =>
    expect((await show(tagOf(`${FOUR} viewscale=3`))).offsetWidth).to.equal(12));

  it('leaves the views in it where they are', async () => {
    const tag = await show(
      tagOf('viewscale=2', MAP + viewOf('x=50 y=4 width=8 height=8 backgroundcolor=white', '')),
    );
    const { left, top } = tag.getBoundingClientRect();
    expect(extentOf(tag, WHITE)).to.eql([50, 4, 8, 8]);
    expect(tag.pointAt({ clientX: left + 52, clientY: top + 5 })).to.eql({ x: 2, y: 1, view: tag.lastChild });
  });

  it('is left out, and the rest plays, if it is a child that would show too much', async () => {
    const tag = await show(tagOf('', MAP + viewOf('width=80 viewscale=0.009', MAP)));
    expect(colorAt(tag)).to.equal(RED);
    expect(logged.join()).to.match(/^<sprite-view> would show 8889 pixels/);
  });

  it('is refused if it would show too much', async () =>
    expect(await rejectionOf(add(tagOf('width=100 height=100 viewscale=0.01', MAP)).ready)).to.match(
      /10000 pixels .* raise viewscale/,
    ));
});

describe('an attached actor', () => {
  const lead = actorOf(`id=lead ${block(RED)} spritex=2 spritedx=10`);

  it('counts its position from the end of a chain, in its own blocks', async () => {
    const chain =
      actorOf(`id=tail attach=middle ${block(BLUE)} spritey=2`) +
      lead +
      actorOf(`id=middle attach=#lead ${block(GREEN)} spritex=3`);
    const tag = await show(tagOf(`width=60 height=20 blocksize=2 ${PAUSED}`, chain));
    tag.currentTime = 1000;
    expect([extentOf(tag, BLUE), tag.firstChild.position]).to.eql([[20, 4, 4, 4], { x: 10, y: 2 }]);
  });

  it('may be the 32nd in a chain, and not the 33rd', async () => {
    const link = (_, at) =>
      actorOf(`id=a${at} attach=${at ? `a${at - 1}` : 'lead'} ${block(BLUE, 1)} spritey=1`);
    const tag = await show(
      tagOf(`width=9 height=40 ${PAUSED}`, lead + Array.from({ length: 33 }, link).join('')),
    );
    expect([colorAt(tag, 2, 32), colorAt(tag, 2, 33)]).to.eql([BLUE, CLEAR]);
    expect(logged.join()).to.include('attach="a31" leads in a circle, or through more than 32 actors');
  });

  it('can be followed', async () => {
    const tag = await show(
      tagOf(
        `width=20 height=20 follow=held ${PAUSED}`,
        lead + actorOf(`id=held attach=lead ${block(BLUE)} spritey=5`),
      ),
    );
    expect(extentOf(Object.assign(tag, { currentTime: 500 }), BLUE)).to.eql([8, 8, 4, 4]);
  });

  for (const [attach, message] of [
    ['nobody', /attach="nobody" is not the id/],
    ['lost', /attach="lost" leads in a circle/],
  ]) {
    it(`is left out, and the rest plays, with ${message.source}`, async () => {
      const tag = await show(
        tagOf('width=20 height=20', lead + actorOf(`id=lost attach=${attach} ${block(BLUE)}`)),
      );
      expect([extentOf(tag, BLUE), colorAt(tag, 2), logged.length]).to.eql([undefined, RED, 1]);
      expect(logged[0]).to.match(message);
    });
  }
});
