/** The XML atlases of Starling and Sparrow, as the JSON that a packer would have written. */
import { fail } from '../loader.js';
import { parseXml } from '../xml.js';

export function fromStarling(text: string, url: string): object {
  const root = parseXml(text.trim(), url);
  if (root.tagName !== 'TextureAtlas')
    fail(url, 'is not a Starling or Sparrow atlas: it has no <TextureAtlas>');
  return {
    image: root.getAttribute('imagePath'),
    frames: [...root.querySelectorAll('SubTexture')].map(frameOf),
  };
}

function frameOf(texture: Element): object {
  const number = (name: string): number => Number(texture.getAttribute(name));
  const rotated = /^\s*(true|1)\s*$/i.test(texture.getAttribute('rotated') ?? '');
  // The size is as the image has it, and the box's corner is given from that of the pixels.
  const [width, height] = (rotated ? ['height', 'width'] : ['width', 'height']).map(number);
  const [left, top] = [-number('frameX'), -number('frameY')];
  // Pixels that lie before the box are cut off.
  const [cutLeft, cutTop] = [Math.max(-left, 0), Math.max(-top, 0)];
  return {
    // Adobe Animate ends each name with four digits, even one that ends in a digit itself.
    filename: texture.getAttribute('name')?.replace(/(\d)(\d{4})$/, '$1_$2'),
    frame: {
      x: number('x') + (rotated ? 0 : cutLeft),
      y: number('y') + (rotated ? cutLeft : cutTop),
      w: width - cutLeft,
      h: height - cutTop,
    },
    rotated,
    spriteSourceSize: { x: left + cutLeft, y: top + cutTop },
    sourceSize: { w: number('frameWidth'), h: number('frameHeight') },
  };
}
