// Art in the forms that it is often downloaded in.
import { writeFileSync } from 'node:fs';
import { artPath, Picture, times } from './picture.js';
import { scout } from './props.js';

const WAYS = ['east', 'west', 'south', 'north'];

/** A row for each way, on magenta, with a margin of 1 and gaps of 2. */
function saveGapped() {
  const sheet = new Picture(72, 104).paint(() => '#ff00ff');
  scout.forEach((frame, at) => sheet.paste(frame, 1 + (at % 4) * 18, 1 + (at >> 2) * 26));
  sheet.save('scout-gaps.png');
}

/** A Starling atlas of scout.png, in no order, as a packer leaves it. */
function savePacked() {
  const textures = times(16, (index) => (index * 7) % 16).map(
    (at) =>
      `  <SubTexture name="${WAYS[at >> 2]}_${(at % 4) + 1}" x="${(at % 4) * 16}" y="${(at >> 2) * 24}" width="16" height="24"/>\n`,
  );
  writeFileSync(
    artPath('scout.xml'),
    `<TextureAtlas imagePath="scout.png">\n${textures.join('')}</TextureAtlas>\n`,
  );
}

/** Twelve frames of 192 px, to be shown at 96. */
function saveSpinner() {
  const dot = (frame, index) => {
    const [x, y] = [Math.sin, Math.cos].map((along) => Math.round(66 * along((index * Math.PI) / 6)));
    const age = (frame - index + 12) % 12;
    return `<circle cx="${192 * frame + 96 + x}" cy="${96 - y}" r="${17 - age}" fill="hsl(${170 + 9 * age} 70% 42%)"/>`;
  };
  const dots = times(12, (frame) => times(12, (index) => dot(frame, index)).join('')).join('\n');
  writeFileSync(
    artPath('spinner.svg'),
    `<svg xmlns="http://www.w3.org/2000/svg" width="2304" height="192">\n${dots}\n</svg>\n`,
  );
}

export function saveDownloads() {
  saveGapped();
  savePacked();
  saveSpinner();
}
