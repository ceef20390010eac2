// `node test/tools/make-films.js` remakes test/fixtures/films. Beside each animated file goes a strip of its frames as
// other programs coalesce them. It needs Debian's imagemagick, ffmpeg, webp and python3-pil.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { PNG } from 'pngjs';
import { ROOT } from './site.js';

const FOLDER = join(ROOT, 'test/fixtures/films');
const scratch = mkdtempSync(join(tmpdir(), 'films-'));
const run = (program, ...words) =>
  execFileSync(program, words.flat(2).map(String), { cwd: scratch, stdio: 'pipe' });

/** Left, top, width and height. The first covers the picture. WebP needs even places. */
const RECTS = [
  [0, 0, 24, 20],
  [2, 4, 11, 13],
  [8, 2, 14, 9],
  [6, 8, 17, 12],
  [0, 0, 24, 20],
  [12, 10, 7, 7],
  [4, 6, 9, 3],
];

/** A patch with colours of its own, holes, and if `isSoft` half-transparent pixels. Each row differs, to show interlacing. */
function patch(index, isSoft) {
  const [, , width, height] = RECTS[index];
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const alpha = (x + y + index) % 5 === 0 && index !== 4 ? 0 : isSoft && x % 3 === 0 ? 128 : 255;
    png.data.set([(index * 90) % 256, y * 12, (x >> 3) * 100, alpha], at * 4);
  }
  const bytes = PNG.sync.write(png);
  writeFileSync(join(scratch, `${index}.png`), bytes);
  return bytes;
}

function makeGif(name, disposals, options) {
  const frames = RECTS.map(([x, y], index) => {
    patch(index, false);
    const [dispose, delay] = [disposals[index % disposals.length], [0, 1, 2, 5, 10, 30, 7][index]];
    return ['-dispose', dispose, '-delay', delay, '-page', `24x20+${x}+${y}`, `${index}.png`];
  });
  run('convert', frames, options, join(FOLDER, name));
  run(
    'convert',
    join(FOLDER, name),
    '-coalesce',
    '-background',
    'none',
    '+append',
    '+repage',
    '-strip',
    stripOf(name),
  );
}

const stripOf = (name) => `png32:${join(FOLDER, name)}.png`;

function numbers(size, ...values) {
  const bytes = Buffer.alloc(size * values.length);
  values.forEach((value, index) => bytes.writeUIntBE(value, size * index, size));
  return bytes;
}

function chunk(type, ...parts) {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([numbers(4, body.length - 4), body, numbers(4, crc32(body))]);
}

function makeApng(name, { passes, hasCover }) {
  const dataOf = (bytes) => bytes.subarray(41, 41 + bytes.readUInt32BE(33));
  let sequence = 0;
  const frames = RECTS.flatMap(([x, y, width, height], index) => {
    const data = dataOf(patch(index, true));
    const [delay, modes] = [
      numbers(2, index, index % 2 ? 0 : 20),
      numbers(1, index % 3, [0, 1, 1, 1, 0, 1, 0][index]),
    ];
    const control = chunk('fcTL', numbers(4, sequence++, width, height, x, y), delay, modes);
    if (!index && !hasCover) return [control, chunk('IDAT', data)];
    return [
      control,
      ...[data.subarray(0, 9), data.subarray(9)].map((part) => chunk('fdAT', numbers(4, sequence++), part)),
    ];
  });
  const cover = hasCover ? [chunk('IDAT', dataOf(patch(4, true)))] : [];
  const head = [patch(0, true).subarray(0, 33), chunk('acTL', numbers(4, RECTS.length, passes))];
  writeFileSync(join(FOLDER, name), Buffer.concat([...head, ...cover, ...frames, chunk('IEND')]));
  appendDumped(name, 'ffmpeg', '-i', join(FOLDER, name), '-fps_mode', 'passthrough', 'dump_%d.png');
}

const DUMP_BY_PILLOW = `import sys
from PIL import Image, ImageSequence
for at, frame in enumerate(ImageSequence.Iterator(Image.open(sys.argv[1]))): frame.save(f'dump_{at}.png')`;

function makeWebp(name, quality, passes) {
  const frames = RECTS.map(([x, y], index) => {
    patch(index, true);
    run('cwebp', quality, `${index}.png`, '-o', `${index}.webp`);
    return [
      '-frame',
      `${index}.webp`,
      `+${index * 10}+${x}+${y}+${index % 2}${index % 3 === 2 ? '-b' : '+b'}`,
    ];
  });
  run('webpmux', frames, '-loop', passes, '-o', join(FOLDER, name));
  appendDumped(name, '/usr/bin/python3', '-c', DUMP_BY_PILLOW, join(FOLDER, name));
}

/** ImageMagick 6 coalesces only GIFs by itself. */
function appendDumped(name, ...command) {
  run(...command);
  const files = readdirSync(scratch).filter((file) => file.startsWith('dump_'));
  run('convert', files.sort(), '-background', 'none', '+append', '+repage', '-strip', stripOf(name));
  for (const file of files) rmSync(join(scratch, file));
}

makeGif('kept.gif', ['None'], ['-loop', 0]);
makeGif('cleared.gif', ['Background'], ['-loop', 1]);
makeGif('restored.gif', ['None', 'Previous', 'Previous'], ['-loop', 3]);
makeGif('interlaced.gif', ['Previous', 'None', 'Background'], ['-loop', 0, '-interlace', 'GIF']);
makeApng('mixed.apng', { passes: 0 });
makeApng('covered.png', { passes: 2, hasCover: true });
makeWebp('lossless.webp', ['-lossless'], 0);
makeWebp('lossy.webp', ['-q', 90], 2);
rmSync(scratch, { recursive: true });
