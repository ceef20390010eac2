import '#lib/entries/tag.js';
import { expect } from 'chai';
import fc from '../tools/in-page/fast-check.js';
import { manualTime } from '../tools/in-page/manual-time.js';
import {
  BLUE,
  canvasOf,
  CLEAR,
  colorAt,
  extentOf,
  GREEN,
  pixelsOf,
  RED,
  strip,
} from '../tools/in-page/pixels.js';
import { onEveryPresenter } from '../tools/in-page/presenters.js';
import { COLORS, colorsPlayed, FOUR, rejectionOf, tagOf } from '../tools/in-page/sprites.js';
import { add, clear, logged, settle, show, until } from '../tools/in-page/test-page.js';

const FIXTURES = '/test/fixtures/sheets';

describe('grids and sequences', () => {
  it('cuts a grid whose last row is not full', async () => {
    const grid = canvasOf(8, 8, (context) =>
      COLORS.forEach((color, index) =>
        Object.assign(context, { fillStyle: color }).fillRect((index % 2) * 4, (index >> 1) * 4, 4, 4),
      ),
    );
    const tag = await show(tagOf(`spritename="${grid.toDataURL()}" spritecount=3 spritecolumns=2`));
    expect([tag.offsetHeight, ...colorsPlayed(tag, 4)]).to.eql([4, RED, GREEN, BLUE, RED]);
  });

  it('plays a list of frames of unequal size in the box of the largest', async () => {
    const tag = await show(tagOf(`spritename="${strip([RED], 2, 9)} | ${strip([GREEN], 7, 3)}"`));
    manualTime.play(100);
    expect([tag.offsetWidth, tag.offsetHeight, extentOf(tag, GREEN), extentOf(tag, RED)]).to.eql([
      7,
      9,
      [0, 0, 7, 3],
      undefined,
    ]);
  });

  it('plays a padded range that counts down', async () => {
    const tag = await show(tagOf(`codebase=${FIXTURES} spritename="T{10..08}.png"`));
    expect(colorsPlayed(tag, 3)).to.eql([BLUE, GREEN, RED]);
  });

  it('reports a missing frame once, and plays the rest', async () => {
    const tag = await show(tagOf(`codebase=${FIXTURES} spritename="T08.png|gone.png|T10.png"`));
    expect(colorsPlayed(tag, 4)).to.eql([RED, RED, BLUE, RED]);
    expect(logged).to.have.length(1);
    expect(logged[0]).to.include('gone.png');
  });
});

/** A magenta sheet whose cells each have a colour that tells their number. */
function sheetOf({ columns, rows, width, height, margin, spacing, after = margin }) {
  const side = (cells, cell) => margin + cells * (cell + spacing) - spacing + after;
  return canvasOf(side(columns, width), side(rows, height), (context) => {
    Object.assign(context, { fillStyle: '#f0f' }).fillRect(0, 0, 999, 999);
    for (let cell = 0; cell < columns * rows; cell++) {
      context.fillStyle = colorOfCell(cell);
      const [x, y] = [(cell % columns) * (width + spacing), Math.floor(cell / columns) * (height + spacing)];
      context.fillRect(margin + x, margin + y, width, height);
    }
  }).toDataURL();
}

const colorOfCell = (cell) => `#0080${cell.toString(16).padStart(2, '0')}`;

const GAPPED = `spritename="${sheetOf({ columns: 3, rows: 2, width: 5, height: 4, margin: 1, spacing: 2 })}"`;
const CUT = `${GAPPED} framewidth=5 frameheight=4 framemargin=1 framespacing=2`;

describe('sheets with a frame size', () => {
  it('gives every cell whole, by their size or by their number', async () => {
    const [cells, gap] = [fc.integer({ min: 1, max: 4 }), fc.nat(3)];
    const side = fc.integer({ min: 4, max: 9 });
    const layout = fc.record({
      columns: cells,
      rows: cells,
      width: side,
      height: side,
      margin: gap,
      spacing: gap,
    });
    await fc.assert(
      fc.asyncProperty(layout, fc.nat(2), async (sheet, way) => {
        await clear();
        const { columns, rows, width, height, margin, spacing } = sheet;
        const given = [
          `framewidth=${width} frameheight=${height}`,
          `spritecount=${columns * rows} spritecolumns=${columns}`,
          `spritecolumns=${columns} frameheight="${height} px"`,
        ][way];
        const tag = add(
          tagOf(`spritename="${sheetOf(sheet)}" framemargin=${margin} framespacing=${spacing} ${given}`),
        );
        await tag.ready;
        for (let step = 0; step <= columns * rows; step++) {
          tag.currentTime = 100 * step;
          expect(extentOf(tag, colorOfCell(step % (columns * rows)))).to.eql([0, 0, width, height]);
          expect([pixelsOf(tag).width, pixelsOf(tag).height]).to.eql([width, height]);
        }
      }),
      { numRuns: 60 },
    );
  });

  for (const [attributes, cells] of [
    ['framerow=1', [3, 4, 5, 3]],
    ['framerow=1 frames=2,0', [5, 3, 5]],
    ['framerow=0 direction=reverse', [2, 1, 0]],
    ['spritecount=4', [0, 1, 2, 3, 0]],
  ]) {
    it(`plays cells ${cells} with ${attributes}`, async () =>
      expect(colorsPlayed(await show(tagOf(`${CUT} ${attributes}`)), cells.length)).to.eql(
        cells.map(colorOfCell),
      ));
  }

  it('plays an upright strip by its frame height alone', async () => {
    const upright = sheetOf({ columns: 1, rows: 3, width: 5, height: 4, margin: 0, spacing: 0 });
    const tag = await show(tagOf(`spritename="${upright}" frameheight=4`));
    expect(colorsPlayed(tag, 4)).to.eql([0, 1, 2, 0].map(colorOfCell));
  });

  it('starts a new row from its first step', async () => {
    const tag = await show(tagOf(`${CUT} framerow=0`));
    manualTime.play(150);
    tag.framerow = 1;
    expect(tag.frame).to.equal(3);
  });

  for (const [attributes, message] of [
    [`${CUT} framerow=2`, /framerow="2" goes past the last row, 1/],
    [`${CUT} framerow=top`, /framerow="top" is not a number/],
    [`${CUT} spritecount=7`, /21 by 12 pixels, too few for spritecount="7" framewidth="5"/],
    [`${GAPPED} framewidth=22`, /too few for framewidth="22"/],
    [`${GAPPED} framewidth=5 framemargin=99`, /too few for/],
    [`${GAPPED} framewidth=wide`, /framewidth="wide" is not a number/],
    [
      `spritename="${strip([RED], 101, 100)}" framewidth=1 frameheight=1`,
      /10100 entries in frames, not 1 to 10000/,
    ],
  ]) {
    it(`refuses with ${message.source}`, async () =>
      expect(await rejectionOf(add(tagOf(attributes)).ready)).to.match(message));
  }

  it('says that a list of images is not cut, unless the count is its length', async () => {
    const list = `spritename="${strip([RED])}|${strip([GREEN])}"`;
    await show(tagOf(`${list} spritecount=2`));
    expect(logged).to.eql([]);
    expect(colorsPlayed(await show(tagOf(`${list} spritecount=4`)), 2)).to.eql([RED, GREEN]);
    expect(logged.join()).to.include('do not cut a list of images');
  });
});

describe('an SVG file', () => {
  const urlOf = (sides) =>
    `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${sides} viewBox="0 0 32 16"/>`)}`;

  it("has its viewBox's size if its own is a percentage", async () =>
    expect((await show(tagOf(`spritename="${urlOf('width="100%" height="100%"')}"`))).offsetWidth).to.equal(
      32,
    ));

  for (const sides of ['width="300"', 'height="24"', 'width="300" height="150"']) {
    it(`has an image's size with ${sides}`, async () => {
      const image = Object.assign(new Image(), { src: urlOf(sides) });
      await image.decode();
      expect((await show(tagOf(`spritename="${image.src}"`))).offsetWidth).to.equal(image.naturalWidth);
    });
  }
});

describe('a picture that is shown far smaller', () => {
  const LINES = canvasOf(400, 80, (context) => {
    for (let x = 0; x < 400; x += 8) context.fillRect(x, 0, 1, 80);
  }).toDataURL();

  it('keeps its thin lines as a shade, and has all its pixels again when it grows', async () => {
    const tag = await show(tagOf(`spritename="${LINES}" spritecount=1 fit width=50`));
    await until(() => pixelsOf(tag).width === 50);
    expect(pixelsOf(tag).data[4 * 20 + 3]).to.be.within(16, 48);
    tag.width = 400;
    await until(() => pixelsOf(tag).width === 400);
  });

  it('plays on', async () => {
    const tag = await show(tagOf(`spritename="${strip(COLORS, 80)}" spritecount=4 fit width=10`));
    await until(() => pixelsOf(tag).width < 80);
    expect(colorsPlayed(tag, 4)).to.eql(COLORS);
  });

  it('is left alone with smooth=false', async () => {
    const tag = await show(tagOf(`spritename="${LINES}" spritecount=1 fit width=50 smooth=false`));
    await settle();
    expect(pixelsOf(tag).width).to.equal(400);
  });
});

onEveryPresenter('art', ({ show, look }) => {
  it('plays a row of a sheet with gaps', async () => {
    const tag = await show(tagOf(`${CUT} framerow=1 autoplay=false`));
    await look(Object.assign(tag, { frame: 5 }), (pixels) =>
      expect(extentOf(pixels, colorOfCell(5))).to.eql([0, 0, 5, 4]),
    );
  });

  it('loses its key colour, and follows a change of that', async () => {
    const tag = await show(tagOf(`${FOUR} spritekey=" Lime " autoplay=false`));
    await look(tag, (pixels) => expect(colorAt(pixels)).to.equal(RED));
    await look(Object.assign(tag, { frame: 1 }), (pixels) => expect(colorAt(pixels)).to.equal(CLEAR));
    await Object.assign(tag, { spritekey: 'AUTO' }).ready;
    await look(Object.assign(tag, { frame: 0 }), (pixels) => expect(colorAt(pixels)).to.equal(CLEAR));
    await look(Object.assign(tag, { frame: 1 }), (pixels) => expect(colorAt(pixels)).to.equal(GREEN));
  });

  it("shows all of Aseprite's split layers", async () => {
    const tag = await show(
      tagOf('spritename=/test/fixtures/cases/ase-split-layers/a.json animation=blink autoplay=false'),
    );
    for (const [frame, band] of [RED, GREEN].entries()) {
      await look(Object.assign(tag, { frame }), (pixels) =>
        expect([extentOf(pixels, band), extentOf(pixels, '#000000')]).to.not.include(undefined),
      );
    }
  });

  it('plays an SVG file that has only a viewBox', async () => {
    const tag = await show(
      tagOf('spritename=/test/fixtures/cases/svg-viewbox/viewbox.svg spritecount=2 autoplay=false'),
    );
    for (const [frame, color] of [RED, GREEN].entries())
      await look(Object.assign(tag, { frame }), (pixels) =>
        expect(extentOf(pixels, color)).to.eql([0, 0, 16, 16]),
      );
  });

  it('scales with smoothing when it is asked to, and takes nothing from the next frame', async () => {
    const tag = await show(
      tagOf(`spritename="${strip([RED, GREEN, BLUE, BLUE], 1)}" spritecount=2 spritescale=8 autoplay=false`),
    );
    const channels = ({ data }, channel) => new Set(data.filter((_, at) => at % 4 === channel));
    await look(tag, (pixels) => expect(channels(pixels, 0).size).to.equal(2));
    await look(Object.assign(tag, { smooth: true }), (pixels) => {
      expect(channels(pixels, 0).size).to.be.above(4);
      expect([...channels(pixels, 2)]).to.eql([0]);
    });
  });
});
