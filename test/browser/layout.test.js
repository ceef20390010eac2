import '#lib/entries/tag.js';
import { expect } from 'chai';
import { canvasOf, pixelsOf, RED, strip, WHITE } from '../tools/in-page/pixels.js';
import { block, FOUR, INPUTS, tagOf } from '../tools/in-page/sprites.js';
import { add, settle, show, until } from '../tools/in-page/test-page.js';

const PICTURE = strip([RED], 200, 120);

function boxOf(element) {
  const [box, around] = [element, element.parentNode].map((each) => each.getBoundingClientRect());
  return [box.left - around.left, box.top - around.top, box.width, box.height, around.height].map(Math.round);
}

describe('in a page', () => {
  for (const [style, around = ''] of [
    [''],
    ['width: 400px'],
    ['width: 50px'],
    ['height: 240px'],
    ['height: 60px'],
    ['width: 50%'],
    ['max-width: 100%', 'width: 100px'],
    ['max-height: 60px'],
    ['', 'width: 100px'],
    ['width: 90px; height: 90px'],
    ['display: block; margin: auto'],
    ['float: right'],
    ['vertical-align: middle'],
    ['width: 120px; padding: 8px; border: 2px solid; box-sizing: border-box'],
    ['width: 100%; height: auto', 'display: grid'],
    ['', 'display: grid'],
    ['', 'display: table; width: 1px'],
  ]) {
    it(`sits as an image does with "${style}" in "${around}"`, async () => {
      const wrap = (markup) => `<div style="display: flow-root; width: 500px; ${around}">${markup}</div>`;
      const tag = await show(
        wrap(tagOf(`spritename="${PICTURE}" style="${style}"`)) +
          wrap(`<img src="${PICTURE}" style="${style}">`),
      );
      const image = tag.parentNode.nextSibling.firstChild;
      await image.decode();
      expect(boxOf(tag)).to.eql(boxOf(image));
      const padding = 2 * parseFloat(getComputedStyle(image).paddingLeft);
      expect(tag.shadowRoot.querySelector('canvas').offsetWidth).to.equal(image.clientWidth - padding);
    });
  }

  for (const [sides, style = '', around = ''] of [
    ['width=100'],
    ['height=240'],
    ['width=90 height=90'],
    ['width=50%'],
    ['width=400 height=240', 'max-width: 100%; height: auto', 'width: 100px'],
    ['width=400', 'max-width: 100%', 'width: 100px'],
  ]) {
    it(`with fit, ${sides} and "${style}", has an image's box and all of its art`, async () => {
      const wrap = (markup) => `<div style="display: flow-root; width: 500px; ${around}">${markup}</div>`;
      const tag = await show(
        wrap(tagOf(`spritename="${PICTURE}" fit=cover ${sides} style="${style}"`)) +
          wrap(`<img src="${PICTURE}" ${sides} style="${style}">`),
      );
      const image = tag.parentNode.nextSibling.firstChild;
      await image.decode();
      expect(boxOf(tag)).to.eql(boxOf(image));
      const canvas = tag.shadowRoot.querySelector('canvas');
      expect([canvas.width, canvas.height, getComputedStyle(canvas).objectFit]).to.eql([200, 120, 'cover']);
    });
  }

  const JPEG = canvasOf(8, 8).toDataURL('image/jpeg');
  for (const [what, attributes, rendering] of [
    ['a PNG', `spritename="${PICTURE}" width=400`, 'pixelated'],
    ['a PNG with smooth', `spritename="${PICTURE}" width=400 smooth`, 'auto'],
    ['a JPEG', `spritename="${JPEG}" width=400`, 'auto'],
    ['a JPEG with smooth=false', `spritename="${JPEG}" width=400 smooth=false`, 'pixelated'],
    ['a PNG that a low box shrinks', `spritename="${PICTURE}" width=400 height=20`, 'auto'],
    ['the same with smooth=false', `spritename="${PICTURE}" width=400 height=20 smooth=false`, 'pixelated'],
  ]) {
    it(`scales ${what} as ${rendering}`, async () => {
      const tag = await show(tagOf(`fit ${attributes}`));
      expect(getComputedStyle(tag.shadowRoot.querySelector('canvas')).imageRendering).to.equal(rendering);
    });
  }

  it('keeps its box when it moves to another document and back', async () => {
    const tag = await show(`${tagOf(FOUR)}<iframe></iframe>`);
    for (const parent of [tag.nextSibling.contentDocument.body, tag.parentNode]) {
      parent.append(tag);
      await tag.ready;
      expect([tag.offsetWidth, tag.offsetHeight]).to.eql([4, 4]);
    }
  });

  it('is neither stretched nor squeezed by a flex box', async () => {
    const tag = await show(
      `<div style="display: flex; width: 100px; height: 300px">${tagOf(`spritename="${PICTURE}"`)}</div>`,
    );
    expect([tag.offsetWidth, tag.offsetHeight]).to.eql([200, 120]);
  });

  it("has the background's size, else the frame's", async () => {
    const tag = await show(tagOf(`${FOUR} backgroundname="${strip([WHITE], 30, 20)}"`));
    expect([tag.offsetWidth, tag.offsetHeight]).to.eql([30, 20]);
    tag.backgroundname = undefined;
    await tag.ready;
    expect([tag.offsetWidth, tag.offsetHeight]).to.eql([4, 4]);
  });

  it('reserves its box, and shows a quiet loading state, while images are slow', async () => {
    const tag = add(
      tagOf(
        `spritename="${INPUTS}/strip.gif?delay=2500" width=200 height=120 loading=eager style="width: 100px"`,
      ),
    );
    await tag.updateComplete;
    expect([tag.offsetWidth, tag.offsetHeight]).to.eql([100, 60]);
    const isTinted = () =>
      getComputedStyle(tag.shadowRoot.firstElementChild).backgroundColor !== 'rgba(0, 0, 0, 0)';
    expect(isTinted()).to.equal(false);
    await until(isTinted);
    await tag.ready;
    expect([tag.offsetHeight, isTinted()]).to.eql([60, false]);
  });

  it('fills a percentage box one to one, as the box changes', async () => {
    const tag = await show(`<div style="width: 300px">${tagOf(`${block(RED)} width=50% height=40`)}</div>`);
    const sizes = () => [tag.offsetWidth, pixelsOf(tag).width, pixelsOf(tag).height];
    expect(sizes()).to.eql([150, 150, 40]);
    tag.parentNode.style.width = '100px';
    await settle();
    expect(sizes()).to.eql([50, 50, 40]);
  });

  for (const [around, size] of [
    ['width: 300px', [300, 120]],
    ['width: 300px; display: flex', [300, 120]],
    ['width: 300px; height: 50px', [300, 50]],
    ['width: 100px; display: table', [100, 120]],
    ['float: left', [200, 120]],
  ]) {
    it(`is ${size.join(' by ')} with percentages in "${around}"`, async () => {
      const tag = await show(
        `<div style="${around}">${tagOf(`spritename="${PICTURE}" width=100% height=100%`)}</div>`,
      );
      await until(() => pixelsOf(tag).height === size[1]);
      expect([tag.offsetWidth, tag.offsetHeight]).to.eql(size);
    });
  }

  it('is sharp when enlarged, smooth when shrunk, and takes object-fit and image-rendering', async () => {
    const tag = await show(tagOf(`spritename="${PICTURE}" style="object-fit: cover"`));
    const style = getComputedStyle(tag.shadowRoot.querySelector('canvas'));
    expect([style.imageRendering, style.objectFit]).to.eql(['pixelated', 'cover']);
    tag.style.width = '40px';
    await settle();
    expect(style.imageRendering).to.equal('auto');
    tag.style.imageRendering = 'pixelated';
    expect(style.imageRendering).to.equal('pixelated');
  });
});
