// Which art each script plays, and what it says of the rest.
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { expect } from 'chai';
import { untilItMoves } from '../tools/inspect.js';
import { launch, open, ROOT, serve } from '../tools/site.js';

const [browser, site, other] = await Promise.all([launch(), serve(), serve()]);
after(() => Promise.all([browser.close(), site.close(), other.close()]));

const SVG = '/test/fixtures/cases/svg-viewbox/viewbox.svg';

const NEEDING_FULL = {
  'a GIF': 'spritename=/demo/art/campfire.gif',
  'a GIF as a background': 'backgroundname=/demo/art/campfire.gif',
  'an XML atlas': 'spritename=/demo/art/scout.xml animation=east',
  'a colour key': 'spritename=/demo/art/walker.png spritecount=8 spritekey=auto',
  'a repeated sprite': 'spritename=/demo/art/walker.png spritecount=8 spriterepeat=x',
  'an SVG file with only a viewBox': `spritename=${SVG} spritecount=2`,
};

/** The script comes last and the tag is eager, so it starts to load before all of the script has run. */
async function visit(test, script, markup, headers) {
  const url = site.put(
    '/page.html',
    `<!doctype html>${markup}<script src=/dist/${script}></script>`,
    headers,
  );
  const page = await open(browser, url);
  test.after(() => page.close());
  await page.$eval('sprite-applet', (tag) => tag.ready.catch(() => {}));
  return page;
}

const tagOf = (attributes) => `<sprite-applet loading=eager ${attributes}></sprite-applet>`;

for (const [what, attributes] of Object.entries(NEEDING_FULL)) {
  describe(what, () => {
    it('plays with the full script', async (test) => {
      const page = await visit(test, 'sprite-applet.full.js', tagOf(attributes));
      await untilItMoves(page.locator('sprite-applet'));
      expect(page.complaints).to.eql([]);
    });

    it('plays in the embed page', async (test) => {
      const page = await open(browser, `${site.origin}/dist/embed.html?${attributes.replaceAll(' ', '&')}`);
      test.after(() => page.close());
      await untilItMoves(page.locator('sprite-applet'));
      expect(page.complaints).to.eql([]);
    });

    it('has the small script name the full one', async (test) => {
      const page = await visit(test, 'sprite-applet.js', tagOf(attributes));
      expect(page.complaints.join()).to.include('sprite-applet.full.js');
    });
  });
}

describe('the small script', () => {
  for (const [markup, message] of [
    [tagOf('spritname=a.png'), 'spritname is not one of its attributes'],
    [tagOf('src=a.png'), 'src is not one of its attributes'],
    [
      '<p><sprite-applet spritename=/demo/art/coin.png spritecount=6 /> and more</p>',
      'write </sprite-applet>',
    ],
  ]) {
    it(`says "${message}"`, async (test) =>
      expect((await visit(test, 'sprite-applet.js', markup)).complaints.join()).to.include(message));
  }
});

describe('the full script', () => {
  const complaintsOf = async (test, ...rest) =>
    (await visit(test, 'sprite-applet.full.js', ...rest)).complaints;

  it('asks once for a strip', async (test) => {
    site.requests.length = 0;
    await complaintsOf(test, tagOf('spritename=/demo/art/walker.png spritecount=8'));
    expect(site.requests.filter((path) => path.endsWith('walker.png'))).to.have.length(1);
  });

  const GIF = readFileSync(`${ROOT}demo/art/campfire.gif`);

  it('plays a GIF from a host that sends CORS headers only when it is asked', async (test) => {
    const url = other.put('/bucket.gif', ({ headers: { origin } }, response) =>
      response
        .writeHead(200, {
          'cache-control': 'max-age=999',
          ...(origin && { 'access-control-allow-origin': origin }),
        })
        .end(GIF),
    );
    const page = await visit(test, 'sprite-applet.full.js', tagOf(`spritename=${url}`));
    await untilItMoves(page.locator('sprite-applet'));
    expect(page.complaints).to.eql([]);
  });

  it('takes a PNG background from another origin in silence', async (test) => {
    const attributes = `codebase=${other.origin}/demo/art spritename=walker.png spritecount=8 backgroundname=park.png`;
    expect(await complaintsOf(test, tagOf(attributes))).to.eql([]);
  });

  it('names CORS as why it cannot size an SVG file', async (test) =>
    expect((await complaintsOf(test, tagOf(`spritename=${other.origin}${SVG}`))).at(-1)).to.match(
      /^<sprite-applet>.*CORS/,
    ));

  it('says what a CSP must allow for a GIF', async (test) => {
    const headers = { 'content-security-policy': "default-src 'self'" };
    expect((await complaintsOf(test, tagOf(NEEDING_FULL['a GIF']), headers)).at(-1)).to.include(
      'add blob: to its img-src',
    );
  });

  it('says that a GIF needs HTTP', async (test) => {
    const page = await open(browser, `file://${ROOT}demo/gif.html`);
    test.after(() => page.close());
    await page.$eval('sprite-applet', (tag) => tag.ready);
    expect(page.complaints[0]).to.include('plays only over HTTP');
  });
});
