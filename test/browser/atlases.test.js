import '#lib/entries/tag.js';
import { expect } from 'chai';
import { describeCorpus } from '../tools/in-page/corpus.js';
import fc from '../tools/in-page/fast-check.js';
import {
  BLUE,
  canvasOf,
  CLEAR,
  colorAt,
  countDifferent,
  extentOf,
  GREEN,
  jsonUrl,
  pixelsOf,
  RED,
  strip,
  YELLOW,
} from '../tools/in-page/pixels.js';
import { COLORS, colorsPlayed, rejectionOf, tagOf } from '../tools/in-page/sprites.js';
import { manualTime } from '../tools/in-page/manual-time.js';
import { add, clear, logged, record, settle, show } from '../tools/in-page/test-page.js';

const FIXTURES = '/test/fixtures/sheets';

const cell = (index, more) => ({ frame: { x: 4 * index, y: 0, w: 4, h: 4 }, ...more });

const ATLAS = {
  frames: [
    cell(0, { duration: 1000 }),
    cell(1, { duration: 50 }),
    cell(2, { duration: 50 }),
    cell(3, { duration: 100 }),
  ],
  meta: {
    image: strip(COLORS),
    frameTags: [
      { name: 'Blink', from: 1, to: 3, direction: 'pingpong', repeat: '2' },
      { name: 'rest', from: 0, to: 0, direction: 'forward' },
    ],
  },
};

const atlasTag = (atlas, attributes = '') => tagOf(`spritename="${jsonUrl(atlas)}" ${attributes}`);

describe('atlases', () => {
  it("changes frames at the frames' own durations, unless spritedelay is given", async () => {
    const tag = await show(atlasTag(ATLAS));
    const changes = [];
    tag.addEventListener('framechange', () => changes.push(tag.currentTime));
    manualTime.play(1150);
    expect(changes).to.eql([1000, 1050, 1100]);
    Object.assign(tag, { spritedelay: 100, currentTime: 0 });
    expect(colorsPlayed(tag, 4)).to.eql(COLORS);
  });

  it('plays a tag with its direction and repeat, and switches at once with no load', async () => {
    const tag = await show(atlasTag(ATLAS, 'animation=rest spritedelay=100'));
    const events = record(tag, 'load', 'ended');
    tag.animation = 'blink';
    await tag.updateComplete;
    manualTime.jump(0);
    expect([colorsPlayed(tag, 7), events]).to.eql([
      [GREEN, BLUE, YELLOW, BLUE, GREEN, GREEN, GREEN],
      ['ended'],
    ]);
  });

  it('lists the names there are for an unknown animation', async () => {
    expect(await rejectionOf(add(atlasTag(ATLAS, 'animation=run')).ready)).to.match(
      /animation="run" .* Blink, rest/,
    );
  });

  it("keeps the file's order in a hash whose keys are numbers", async () => {
    const text = `{"frames":{"2":${JSON.stringify(cell(2, { duration: 100 }))},"10":${JSON.stringify(cell(0))},"1":${JSON.stringify(cell(1))}},"animations":{"a":["1","2"]}}`;
    const tag = await show(
      tagOf(`spritename="data:application/json,${encodeURIComponent(text)}|${strip(COLORS)}"`),
    );
    expect(colorsPlayed(tag, 3)).to.eql([BLUE, RED, GREEN]);
    tag.animation = 'a';
    expect(tag.frame).to.equal(2);
  });

  it('puts a rotated, trimmed frame upright in its box, and flips it by that box', async () => {
    const frame = {
      frame: { x: 0, y: 0, w: 4, h: 8 },
      rotated: true,
      spriteSourceSize: { x: 1, y: 2 },
      sourceSize: { w: 10, h: 12 },
    };
    const tag = await show(atlasTag({ textures: [{ image: strip(COLORS), frames: [frame] }] }));
    expect([extentOf(tag, GREEN), extentOf(tag, RED), colorAt(tag)]).to.eql([
      [1, 2, 4, 4],
      [1, 6, 4, 4],
      CLEAR,
    ]);
    tag.spriteflip = 'x';
    await tag.ready;
    expect(extentOf(tag, GREEN)).to.eql([5, 2, 4, 4]);
  });

  for (const name of ['from-disk.json', 'unnamed.json', 'Saved on Windows é.JSON']) {
    it(`finds the image beside ${name}`, async () => {
      const tag = await show(tagOf(`spritename="${FIXTURES}/${name}"`));
      expect([colorAt(tag), logged]).to.eql([GREEN, []]);
    });
  }

  for (const [url, message] of [
    ['data:application/json,{nope', /json,\{nope is not valid JSON/],
    ['/missing.json', /missing\.json could not be loaded: HTTP 404/],
    [jsonUrl([]), /has 0 entries in frames/],
    [jsonUrl({ ...ATLAS, frames: [cell(4)] }), /frames\[0\]\.frame outside its image of 16 by 4/],
    [
      jsonUrl({ ...ATLAS, frames: { a: { frame: { x: 0, y: 0, w: 'wide', h: 1 } } } }),
      /frames\[a\]\.frame\.w/,
    ],
    [jsonUrl({ textures: [{ image: strip(COLORS), frames: [{}] }] }), /textures\[0\]\.frames\[0\]\.frame\.x/],
  ]) {
    it(`names the file and the field: ${message.source}`, async () => {
      expect(await rejectionOf(add(tagOf(`spritename="${url}"`)).ready)).to.match(message);
    });
  }

  it('plays or names the file, whatever is put anywhere in it', async () => {
    const pathsIn = (value) =>
      typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])])
        : [];
    const whole = { ...ATLAS, animations: { walk: ['0', '1'] }, textures: undefined };
    const damage = fc.tuple(
      fc.constantFrom(...pathsIn(whole)),
      fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(-1, 0, 1e12, { toString: 1 })),
    );
    await fc.assert(
      fc.asyncProperty(damage, async ([path, value]) => {
        await clear();
        const atlas = structuredClone(whole);
        path.slice(0, -1).reduce((part, key) => part[key], atlas)[path.at(-1)] = value;
        const tag = add(tagOf(`spritename="${jsonUrl(atlas)}|${strip(COLORS)}"`));
        await tag.ready.then(
          () => expect(tag.offsetWidth).to.be.above(0),
          (error) => expect(error.message).to.match(/^data:application\/json/),
        );
      }),
      { numRuns: 300 },
    );
  });
});

const CASES = '/test/fixtures/cases';

/** An atlas of frames with these names, red, green, blue and yellow in turn, and tags given as `[name, from, to]`. */
const named = (names, ...tags) => ({
  frames: names.map((filename, index) => cell(index % 4, { filename })),
  meta: { image: strip(COLORS), frameTags: tags.map(([name, from, to]) => ({ name, from, to })) },
});

const numbered = (title, ...numbers) => numbers.map((number) => `${title} ${number}.aseprite`);

const UNCERTAIN = /cannot be matched to the sheet's frames/;

describe('atlases as they are exported', () => {
  for (const [folder, animation, colors] of [
    ['ase-many-files', 'owl_fly', [BLUE, YELLOW]],
    ['ase-many-files', 'cat_sit', [RED, GREEN]],
    ['ase-one-tag-exported', '', [RED, GREEN]],
    ['ase-one-tag-exported', 'shut', [RED, GREEN]],
    ['ase-tag-past-end', 'open', [RED, GREEN]],
    ['atlas-empty-frame', '', [RED, CLEAR, BLUE]],
    ['multipack', 'sit', [RED, GREEN]],
    ['multipack', 'hop', [RED, BLUE]],
    ['packer-order', '', COLORS],
    ['packer-name-groups', 'walk', [BLUE, YELLOW]],
  ]) {
    it(`plays ${folder} ${animation}`, async () => {
      const tag = await show(tagOf(`spritename=${CASES}/${folder}/a.json animation="${animation}"`));
      expect([colorsPlayed(tag, colors.length + 1), logged]).to.eql([[...colors, colors[0]], []]);
    });
  }

  for (const [what, atlas, animation, colors] of [
    ['Ignore Empty', named(numbered('a', 0, 2, 3, 4), ['in', 0, 2], ['out', 3, 4]), 'out', [BLUE, YELLOW]],
    [
      'an empty last frame',
      named(numbered('a', 0, 1, 2, 3), ['in', 0, 1], ['out', 2, 4]),
      'out',
      [BLUE, YELLOW],
    ],
    [
      'one tag, numbered from 0',
      named(numbered('a', 0, 1, 2), ['in', 0, 1], ['out', 2, 4]),
      'out',
      [RED, GREEN, BLUE],
    ],
    [
      'Split Tags',
      named([...numbered('a #x', 0, 1), ...numbered('a #y', 0, 1)], ['x', 1, 2], ['y', 2, 3]),
      'y',
      [BLUE, YELLOW],
    ],
    [
      'several files named by their tags',
      named(['cat_sit:0', 'cat_sit:1', 'owl_fly:0', 'owl_fly:1'], ['cat_sit', 0, 1], ['owl_fly', 0, 1]),
      'owl_fly',
      [BLUE, YELLOW],
    ],
    [
      'several files with names of their own',
      named(['cat-0', 'cat-1', 'owl-0', 'owl-1'], ['sit', 0, 1], ['fly', 0, 1]),
      'fly',
      [BLUE, YELLOW],
    ],
    [
      'several files and Split Tags',
      named([...numbered('cat #x', 0, 1), ...numbered('owl #x', 0, 1)], ['cat_x', 0, 1], ['owl_x', 0, 1]),
      'owl_x',
      [BLUE, YELLOW],
    ],
    [
      'copies of a file',
      named([...numbered('a (1)', 0, 1), ...numbered('a (2)', 0, 1)], ['x', 0, 1], ['y', 0, 1]),
      'y',
      [BLUE, YELLOW],
    ],
    [
      'Ignore Empty and bare numbers',
      named(['0', '1', '3', '4'], ['in', 1, 3], ['out', 4, 4]),
      'in',
      [GREEN, BLUE],
    ],
    [
      'Split Tags and names of their own',
      named(['x_0', 'x_1', 'y_0', 'y_1'], ['x', 1, 2], ['y', 3, 4]),
      'x',
      [RED, GREEN],
    ],
    [
      'a split tag that ends in a number',
      named(
        ['a #x 2.aseprite', 'a #y.aseprite', ...numbered('a #x', 0, 1)],
        ['x 2', 0, 0],
        ['y', 1, 1],
        ['x', 2, 3],
      ),
      'x',
      [BLUE, YELLOW],
    ],
    ['a name that ends in a bracket', named(['b', 'a(big)']), 'a(big)', [GREEN]],
    ['numbers from 1', named(numbered('a', 1, 2, 3, 4), ['in', 1, 2]), 'in', [GREEN, BLUE]],
    [
      'frames named by their tags',
      named([...numbered('x', 0, 1), ...numbered('y', 0, 1)], ['x', 0, 1], ['y', 2, 3]),
      'y',
      [BLUE, YELLOW],
    ],
    [
      'a broken tag beside it',
      named(['p', 'q', 'r'], ['bad', 'x', {}], ['good', 1, 2]),
      'good',
      [GREEN, BLUE],
    ],
    [
      'a broken list beside it',
      { ...named(['p', 'q']), animations: { bad: ['gone'], good: ['q', 'p'] } },
      'good',
      [GREEN, RED],
    ],
    ['numbers of unequal length', named(['run10', 'run9', 'idle1', 'run1']), 'run', [YELLOW, GREEN, RED]],
    ['numbers before @2x', named(['run_2@2x.png', 'run_1@2x.png']), 'run', [GREEN, RED]],
    ['numbers in brackets', named(['Run (2).png', 'Run (1).png', 'Idle (1).png']), 'run', [GREEN, RED]],
    ['numbers after a dot', named(['left-walk.001', 'left-walk.000', 'left']), 'left-walk', [GREEN, RED]],
  ]) {
    it(`finds an animation with ${what}`, async () => {
      const tag = await show(atlasTag(atlas, `animation=${animation}`));
      expect([colorsPlayed(tag, colors.length + 1), logged]).to.eql([[...colors, colors[0]], []]);
    });
  }

  for (const [what, atlas, animation] of [
    ['was not exported', named(numbered('a', 0, 1), ['in', 0, 1], ['out', 2, 4]), 'out'],
    ['is not the one that was exported', named(numbered('a', 0, 1, 2), ['in', 0, 1], ['out', 2, 4]), 'in'],
    [
      'is one of two that may have been exported',
      named(numbered('a', 0, 1), ['in', 0, 1], ['out', 2, 3]),
      'in',
    ],
    [
      'may belong to either of two files',
      named([...numbered('a', 0, 1), ...numbered('b', 0, 1)], ['in', 0, 1]),
      'in',
    ],
    ['goes past frames with no numbers', named(['p', 'q'], ['in', 1, 5]), 'in'],
    ['lists a frame that is missing', { ...named(['p']), animations: { in: ['p', 'gone'] } }, 'in'],
  ]) {
    it(`does not guess at an animation that ${what}`, async () => {
      expect(await rejectionOf(add(atlasTag(atlas, `animation=${animation}`)).ready)).to.match(UNCERTAIN);
    });
  }

  it("counts frames in the file's order, whatever their names", async () => {
    const tag = await show(atlasTag(named(['c', 'b', 'a']), 'frames=0,1'));
    expect(colorsPlayed(tag, 2)).to.eql([RED, GREEN]);
  });

  it('leaves an unusable frame empty, says so once, and plays the rest', async () => {
    const tag = await show(
      atlasTag({ frames: [cell(0), cell(9), {}, cell(1)], meta: { image: strip(COLORS) } }),
    );
    expect([colorsPlayed(tag, 4), logged.length]).to.eql([[RED, CLEAR, CLEAR, GREEN], 1]);
    expect(logged[0]).to.match(/frames\[1\].frame outside its image .* \(and 1 more\)/);
  });

  it('plays without a pack that is missing, and names it', async () => {
    const meta = { image: strip(COLORS), related_multi_packs: [`${location.origin}/gone.json`] };
    const tag = await show(atlasTag({ frames: [cell(0), cell(1)], meta }));
    expect(colorsPlayed(tag, 2)).to.eql([RED, GREEN]);
    expect(logged.join()).to.include('gone.json could not be loaded');
  });

  for (const name of ['hero.aseprite', 'HERO.ASE']) {
    it(`says how to export ${name}`, async () =>
      expect(await rejectionOf(add(tagOf(`spritename=${name}`)).ready)).to.match(
        new RegExp(`${name} needs exporting: .*Export Sprite Sheet`),
      ));
  }
});

describe('the atlas property', () => {
  it('cuts the image that spritename names, and follows a change', async () => {
    const tag = add(tagOf(`spritename="${strip(COLORS)}" animation=run`));
    await Object.assign(tag, { atlas: named(['idle1', 'run2', 'run1']) }).ready;
    await settle();
    expect(colorsPlayed(tag, 2)).to.eql([BLUE, GREEN]);
    await Object.assign(tag, { atlas: named(['run1']) }).ready;
    expect([colorsPlayed(tag, 2), logged]).to.eql([[RED, RED], []]);
    await Object.assign(tag, { atlas: null, animation: null }).ready;
    expect([tag.atlas, tag.offsetWidth]).to.eql([undefined, 16]);
  });

  it('loads nothing again for an equal object, as a framework gives on each render', async () => {
    const tag = await show(tagOf(`spritename="${strip(COLORS)}"`));
    await Object.assign(tag, { atlas: named(['a', 'b']) }).ready;
    const events = record(tag, 'load');
    await Object.assign(tag, { atlas: named(['a', 'b']) }).ready;
    expect(events).to.eql([]);
  });
});

await describeCorpus('the atlas corpus', 'atlas', 'atlases', (atlases) => {
  for (const { folder, json } of atlases) {
    it(`${folder} gives its frames, orders and durations`, async () => {
      const base = `/corpus/atlas/${folder}`;
      const { frames, animations } = await (await fetch(`${base}/expected.json`)).json();
      const picture = await createImageBitmap(await (await fetch(`${base}/expected.png`)).blob());
      const tag = await show(tagOf(`spritename="${base}/${json}" autoplay=false`));

      const expectPlayed = (order) => {
        let moment = 0;
        for (const index of order) {
          const duration = frames[index].duration ?? 100;
          for (const offset of [0, duration - 1])
            expect(Object.assign(tag, { currentTime: moment + offset }).frame).to.equal(index);
          moment += duration;
        }
      };
      expectPlayed([...frames.keys(), 0]);

      // Of tags with one name, the first is played.
      for (const { name, cycle, fullRun } of animations.filter(
        (each) => each === animations.find(({ name }) => name === each.name),
      )) {
        Object.assign(tag, { currentTime: 0, animation: name });
        expectPlayed(fullRun ? [...fullRun, fullRun.at(-1)] : [...cycle, ...cycle]);
      }

      for (const [index, { x, y, w, h }] of frames.entries()) {
        await Object.assign(tag, { animation: undefined, frames: [index] }).ready;
        const expected = pixelsOf(canvasOf(w, h, (context) => context.drawImage(picture, -x, -y)));
        expect(countDifferent(pixelsOf(tag), expected, 1), `frame ${index}`).to.equal(0);
      }
      expect(logged).to.eql([]);
    });
  }
});
