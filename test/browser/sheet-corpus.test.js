// Other people's art, each file from one tag.
import '#lib/entries/scene.js';
import { expect } from 'chai';
import { describeFiles } from '../tools/in-page/corpus.js';
import {
  canvasOf,
  CLEAR,
  colorAt,
  countDifferent,
  expectSamePixels,
  extentOf,
  pixelsOf,
} from '../tools/in-page/pixels.js';
import { rejectionOf, tagOf } from '../tools/in-page/sprites.js';
import { add, logged, show } from '../tools/in-page/test-page.js';

await describeFiles('the sheet corpus', 'sheets', (folder) => {
  const play = (name, attributes = '') =>
    show(tagOf(`spritename=${folder}/${name} autoplay=false ${attributes}`));

  async function partOf(name, x, y, width, height) {
    const image = await createImageBitmap(await (await fetch(`${folder}/${name}`)).blob());
    return pixelsOf(canvasOf(width, height, (context) => context.drawImage(image, -x, -y)));
  }

  afterEach(() => expect(logged.filter((line) => !line.includes('.aseprite'))).to.eql([]));

  // Each with what its third step shows.
  for (const [name, attributes, cut, image = name] of [
    ['lpc-skeleton.png', 'framewidth=64 frameheight=64 framerow=11 frames=1-8', [192, 704, 64, 64]],
    [
      'margin1-spacing2.png',
      'framewidth=32 frameheight=32 framemargin=1 framespacing=2 framerow=1',
      [69, 35, 32, 32],
    ],
    ['vertical-flame.png', 'frameheight=16', [0, 32, 16, 16]],
    ['ninja-columns.png', 'framewidth=16 frameheight=16 frames=1,5,9,13', [16, 32, 16, 16]],
    [
      'gdx/sprites.txt',
      'animation=alienBeige_run frames=1,1,0 width=68 height=93',
      [140, 301, 68, 93],
      'gdx/sprites.png',
    ],
    ...[1, 2, 3].map((layer) => [`layer${layer}.png`, 'spriterepeat=x spritedx=-685', [0, 0, 137, 89]]),
  ]) {
    it(`plays ${name}`, async () => {
      const tag = Object.assign(await play(name, attributes), { currentTime: 200 });
      expectSamePixels(pixelsOf(tag), await partOf(image, ...cut));
    });
  }

  for (const key of ['auto', '#009392']) {
    it(`plays rpg-Actor1.png with spritekey=${key}`, async () => {
      const tag = await play(
        'rpg-Actor1.png',
        `framewidth=24 frameheight=32 framerow=2 frames=0-2 spritekey=${key}`,
      );
      expect([colorAt(tag), extentOf(tag, '#009392')]).to.eql([CLEAR, undefined]);
      expect(colorAt(tag, 12, 16)).to.equal(colorAt(await partOf('rpg-Actor1.png', 12, 80, 1, 1)));
    });
  }

  it('plays starling/atlas.xml', async () => {
    const tag = await play('starling/atlas.xml', 'animation=flight');
    const frames = Array.from(
      { length: 15 },
      (_, step) => Object.assign(tag, { currentTime: 100 * step }).frame,
    );
    expect([frames, tag.offsetWidth]).to.eql([[3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 3], 220]);
  });

  for (const [name, type] of [
    ['walk.gif', 'gif'],
    ['apng.png', 'png'],
    ['anim.webp', 'webp'],
  ]) {
    it(`plays ${name}, as the browser's own decoder would where it has one`, async () => {
      const tag = await play(name);
      const first = pixelsOf(tag);
      tag.step(2);
      expect(countDifferent(pixelsOf(tag), first)).to.be.above(0);
      if (!window.ImageDecoder) return;
      const decoder = new ImageDecoder({
        data: await (await fetch(`${folder}/${name}`)).arrayBuffer(),
        type: `image/${type}`,
      });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      for (let frame = 0; frame < decoder.tracks.selectedTrack.frameCount; frame++) {
        const { image } = await decoder.decode({ frameIndex: frame });
        const expected = pixelsOf(
          canvasOf(first.width, first.height, (context) => context.drawImage(image, 0, 0)),
        );
        image.close();
        expect(
          countDifferent(pixelsOf(Object.assign(tag, { frame })), expected, 2),
          `frame ${frame}`,
        ).to.equal(0);
      }
    });
  }

  it('says how to export deliveryman.aseprite', async () =>
    expect(await rejectionOf(add(tagOf(`spritename=${folder}/deliveryman.aseprite`)).ready)).to.include(
      'Export Sprite Sheet',
    ));
});
