// What an `<img>` comes through: lost connections, redirects, printing, and a GPU that resets.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { after, describe, it } from 'node:test';
import { expect } from 'chai';
import { BLUE, colorsOn, expectRedGreenBlue, GREEN, RED, stripPng } from '../tools/screen.js';
import { launch, open, ROOT, serve } from '../tools/site.js';

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), site.close()]));

const STRIP = stripPng([RED, GREEN, BLUE], 37);
const UNCACHED = { 'cache-control': 'no-store' };

async function visit(test, body, script = 'sprite-applet.js', using = browser) {
  const page = await open(
    using,
    site.put('/page.html', `<!doctype html><script src="/dist/${script}"></script>${body}`),
  );
  test.after(() => page.close());
  return page;
}

const tagOf = (attributes, children = '') =>
  `<sprite-applet spritecount=3 ${attributes}>${children}</sprite-applet>`;
const outcomeOf = (page, member = 'ready') =>
  page.$eval(
    'sprite-applet',
    (tag, name) => (tag[name].call?.(tag) ?? tag[name]).then(() => 'drawn', String),
    member,
  );
const ourErrors = ({ complaints }) => complaints.filter((line) => line.startsWith('<sprite'));

describe('a load that has failed', () => {
  const busy = (_, response) => response.writeHead(503).end();

  it("is an error, and is tried again, when it is that of an animated image's bytes", async (test) => {
    const gif = readFileSync(`${ROOT}test/fixtures/films/kept.gif`);
    const send = (_, response) => response.writeHead(200, UNCACHED).end(gif);
    site.put('/flaky.gif', (request, response) =>
      (request.headers['sec-fetch-dest'] === 'image' ? send : busy)(request, response),
    );
    const page = await visit(
      test,
      '<sprite-applet spritename=/flaky.gif></sprite-applet>',
      'sprite-applet.full.js',
    );
    expect([await outcomeOf(page), ourErrors(page).join()]).to.satisfy(
      ([outcome, errors]) => outcome === 'drawn' && errors.includes('HTTP 503'),
    );
    site.put('/flaky.gif', send);
    await outcomeOf(page, 'play');
    await page.waitForFunction(() => document.querySelector('sprite-applet').frame > 0);
  });

  for (const member of ['reload', 'play']) {
    it(`is tried again by ${member}()`, async (test) => {
      site.put('/flaky.png', busy);
      const page = await visit(test, tagOf('spritename=/flaky.png'));
      expect(await outcomeOf(page)).to.include('could not be loaded');
      expect(await outcomeOf(page, member)).to.include('could not be loaded');
      expect(ourErrors(page)).to.have.length(member === 'reload' ? 2 : 1);
      site.put('/flaky.png', STRIP, UNCACHED);
      expect(await outcomeOf(page, member)).to.equal('drawn');
      await expectRedGreenBlue(page);
    });
  }

  it('is tried again by play() if one frame of a sequence failed', async (test) => {
    [RED, GREEN].forEach((color, index) => site.put(`/part${index}.png`, stripPng([color], 37)));
    site.put('/part2.png', busy);
    const page = await visit(test, '<sprite-applet spritename="/part{0..2}.png"></sprite-applet>');
    await outcomeOf(page);
    site.put('/part2.png', stripPng([BLUE], 37));
    await outcomeOf(page, 'play');
    await expectRedGreenBlue(page);
  });

  it('is tried again when the browser is back online, even if only one frame failed', async (test) => {
    [RED, GREEN, BLUE].forEach((color, index) => site.put(`/${index}.png`, stripPng([color], 37)));
    const page = await visit(test, '<sprite-applet spritename="/{0..1}.png"></sprite-applet>');
    await outcomeOf(page);
    await page.context().setOffline(true);
    await page.$eval('sprite-applet', (tag) => Object.assign(tag, { spritename: '/{0..2}.png' }).ready);
    expect(ourErrors(page)).to.have.length(1);
    await page.context().setOffline(false);
    await expectRedGreenBlue(page);
  });
});

it('reload() asks again for files that are whole, even if another tag holds them', async (test) => {
  const atlas = (x) =>
    JSON.stringify({ frames: [{ frame: { x, y: 0, w: 37, h: 37 } }], meta: { image: 'rgb.png' } });
  site.put('/rgb.png', STRIP);
  site.put('/news.json', atlas(0), UNCACHED);
  const page = await visit(test, tagOf('spritename=/news.json').repeat(2));
  await outcomeOf(page);
  site.put('/news.json', atlas(37), UNCACHED);
  await outcomeOf(page, 'reload');
  expect([...(await colorsOn(page.locator('sprite-applet').first()))]).to.eql([GREEN]);
});

for (const [name, markup] of Object.entries({
  'robot.json': '<sprite-applet spritename="/old/robot.json"></sprite-applet>',
  'meadow.tmx': '<sprite-applet><sprite-tilemap src="/old/meadow.tmx"></sprite-tilemap></sprite-applet>',
})) {
  it(`${name} finds its files beside the address that it was redirected to`, async (test) => {
    site.put(`/old/${name}`, (_, response) =>
      response.writeHead(301, { location: `/demo/art/${name}` }).end(),
    );
    const page = await visit(test, markup, 'sprite-applet.full.js');
    expect([await outcomeOf(page), page.complaints]).to.eql(['drawn', []]);
  });
}

it('stops reading a response when it has unpacked to the limit', async (test) => {
  const zeros = gzipSync(Buffer.alloc(2 ** 26 + 1));
  let isClosed;
  // It never ends, so only a reader that stops by itself is done.
  site.put('/endless.json', (_, response) => {
    isClosed = new Promise((resolve) => response.on('close', resolve));
    response.writeHead(200, { 'content-encoding': 'gzip' }).write(zeros);
  });
  const page = await visit(test, '<sprite-applet spritename=/endless.json></sprite-applet>');
  expect(await page.$eval('sprite-applet', (tag) => tag.ready.catch(String))).to.include('is larger than');
  await isClosed;
});

describe('printing a tag far below the fold', () => {
  const far = (markup) => `<div style="height: 9000px"></div>${markup}`;

  it('gives its picture', async (test) => {
    site.put('/rgb.png', STRIP);
    const page = await visit(test, far(tagOf('spritename=/rgb.png')));
    expect((await page.pdf()).toString('latin1')).to.match(/\/Subtype \/Image\s*\/Width 37\s*\/Height 37/);
  });

  it('gives its fallback or its alt while the picture is not there', async (test) => {
    const page = await visit(
      test,
      far(tagOf('spritename=/rgb.png', '<b>A robot</b>') + tagOf('spritename=/rgb.png alt="A flower"')),
    );
    const seen = () => Promise.all(['A robot', 'A flower'].map((text) => page.getByText(text).isVisible()));
    expect(await seen()).to.eql([false, false]);
    await page.emulateMedia({ media: 'print' });
    expect(await seen()).to.eql([true, true]);
  });
});

it('loads ahead inside a scrolling box', async (test) => {
  site.put('/ahead.png', STRIP);
  const inside = `<div style="height: 300px"></div>${tagOf('spritename=/ahead.png onload="document.title = 1"')}`;
  const page = await visit(test, `<div style="height: 200px; overflow: auto">${inside}</div>`);
  await page.waitForFunction('document.title');
  expect(site.requests).to.include('/ahead.png');
});

it('names a colour key that it cannot remove where the browser adds noise, and draws a crowd rightly', async (test) => {
  const noise = `<script>
    const { getImageData } = OffscreenCanvasRenderingContext2D.prototype;
    OffscreenCanvasRenderingContext2D.prototype.getImageData = function (...area) {
      const pixels = getImageData.apply(this, area);
      pixels.data[Math.floor(pixels.data.length / 12) * 4] ^= 1;
      return pixels;
    };</script>`;
  const tileset = { firstgid: 1, tilewidth: 37, tileheight: 37, image: 'rgb.png', transparentcolor: RED };
  const layer = { type: 'tilelayer', width: 1, height: 1, data: [1] };
  site.put('/rgb.png', STRIP);
  site.put(
    '/keyed.json',
    JSON.stringify({
      width: 1,
      height: 1,
      tilewidth: 37,
      tileheight: 37,
      tilesets: [tileset],
      layers: [layer],
    }),
  );
  const crowd = '<sprite-actor spritename=/rgb.png spritecount=3 frames=1></sprite-actor>'.repeat(100);
  const map = '<sprite-tilemap src=/keyed.json></sprite-tilemap>';
  const page = await visit(test, noise + tagOf('width=37 height=37', map + crowd), 'sprite-applet.full.js');
  await outcomeOf(page);
  expect(ourErrors(page).join()).to.include('adds noise');
  expect([...(await colorsOn(page.locator('sprite-applet')))]).to.eql([GREEN]);
});

it('repaints all, on both threads, when the GPU resets', async (test) => {
  const flags =
    '--use-gl=angle --use-angle=swiftshader --enable-unsafe-swiftshader --ignore-gpu-blocklist --enable-gpu --enable-gpu-rasterization';
  const withGpu = await launch(flags.split(' '));
  test.after(() => withGpu.close());
  const tinted = readFileSync(`${ROOT}demo/art/meadow.tmx`, 'utf8').replace(
    '<layer ',
    '<layer tintcolor="#8080ff" ',
  );
  site.put('/demo/art/tinted.tmx', tinted);
  const scenes = ['', 'worker'].flatMap((thread) =>
    ['<sprite-tilemap src=tinted.tmx></sprite-tilemap>', '<sprite-dots></sprite-dots>', ''].map(
      (children) =>
        `<sprite-applet ${thread} autoplay=false controls=false width=300 height=200 codebase=/demo/art spritename=walker.png spritecount=8 backgroundname=park.png>${children}</sprite-applet>`,
    ),
  );
  const page = await visit(test, scenes.join(''), 'sprite-applet.full.js', withGpu);
  await page.$$eval('sprite-applet', (tags) => Promise.all(tags.map((tag) => tag.ready)));
  const before = await page.screenshot();
  const restored = page
    .locator('canvas')
    .first()
    .evaluate((canvas) => new Promise((resolve) => (canvas.oncontextrestored = () => resolve())));
  await page.evaluate('0');
  await (await withGpu.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await restored;
  let isSame = false;
  for (let tries = 0; tries < 60 && !isSame; tries++) isSame = before.equals(await page.screenshot());
  expect(isSame).to.equal(true);
});
