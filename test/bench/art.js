// Makes the pictures and maps that benchmarks play, the same for every contender.
import { deflateSync } from 'node:zlib';
import gifenc from 'gifenc';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';

function picture(width, height, colorAt) {
  const png = new PNG({ width, height });
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) png.data.set(colorAt(x, y), 4 * (y * width + x));
  return png;
}

/** A ball that squashes from frame to frame, and fills about 60% of its box. */
function ballAt(x, y, frame, side, isSoft) {
  const squash = 0.85 + 0.15 * Math.sin((frame * Math.PI) / 4);
  const reach = Math.hypot((2 * x + 1) / side - 1, ((2 * y + 1) / side - 1) / squash);
  const alpha = isSoft ? Math.max(0, Math.min(255, (1.05 - reach) * 1000)) : reach < 0.95 ? 255 : 0;
  return [250 - (((x * 128) / side) & 0xe0), 60 + ((frame * 24) % 192), ((y * 200) / side) & 0xe0, alpha];
}

const backdropAt = (x, y) => [
  40 + ((x >> 4) % 4) * 16,
  120 + ((y >> 4) % 4) * 16,
  200 - ((x + y) % 2) * 24,
  255,
];

/** Soft waves with some grain, which as a JPEG of 1080p takes about what a video's frame does. */
const photoAt = (x, y) => [
  ...[90, 140, 230].map(
    (wave) => 120 + 90 * Math.sin(x / wave + Math.cos(y / 70)) + (Math.imul(x * y, 2654435761) >>> 29),
  ),
  255,
];

function gif({ width, height, side, x, y, delay }) {
  const encoder = gifenc.GIFEncoder();
  for (let frame = 0; frame < 8; frame++) {
    const { data } = picture(width, height, (atX, atY) => {
      const ball =
        atX >= x && atY >= y && atX < x + side && atY < y + side && ballAt(atX - x, atY - y, frame, side);
      return ball[3] ? ball : backdropAt(atX, atY);
    });
    const rgba = new Uint8Array(data);
    const palette = gifenc.quantize(rgba, 256);
    encoder.writeFrame(gifenc.applyPalette(rgba, palette), width, height, { palette, delay });
  }
  encoder.finish();
  return encoder.bytes();
}

/** Frames of grainy greys that each fill the picture, which as a GIF take about what a clip of video does. */
function footage({ width, height, frames, delay }) {
  const encoder = gifenc.GIFEncoder();
  const palette = Array.from({ length: 256 }, (_, grey) => [grey, grey, grey]);
  for (let frame = 0; frame < frames; frame++) {
    const greys = new Uint8Array(width * height).map(
      (_, at) => photoAt((at % width) + 5 * frame, Math.floor(at / width))[0],
    );
    encoder.writeFrame(greys, width, height, { palette, delay });
  }
  encoder.finish();
  return encoder.bytes();
}

/** Three layers of 16 px tiles: all ground, then a third and a tenth of the cells filled. */
function map({ side, parallax, animated, plain }) {
  const layers = [1, 3, 10].map((rarity, index) => {
    const tiles = Uint32Array.from({ length: side * side }, (_, cell) => {
      const hash = Math.imul(cell ^ Math.imul(cell >> 5, 0x2f1b), 0x9e3779b1 + 2 * index) >>> 12;
      return hash % rarity ? 0 : 1 + (index ? 32 : 0) + ((hash >> 8) % 32);
    });
    const data = plain
      ? { data: [...tiles] }
      : { encoding: 'base64', compression: 'zlib', data: deflateSync(tiles).toString('base64') };
    return {
      type: 'tilelayer',
      name: `${index}`,
      width: side,
      height: side,
      x: 0,
      y: 0,
      opacity: 1,
      visible: true,
      parallaxx: parallax ? 0.5 + index / 4 : 1,
      ...data,
    };
  });
  const animation = [0, 1].map((tileid) => ({ tileid, duration: 200 }));
  const tileset = {
    name: 'tiles',
    firstgid: 1,
    image: 'tiles.png',
    imagewidth: 128,
    imageheight: 128,
    tilewidth: 16,
    tileheight: 16,
    columns: 8,
    tilecount: 64,
    margin: 0,
    spacing: 0,
  };
  const tilesets = [{ ...tileset, ...(animated && { tiles: [{ id: 0, animation }] }) }];
  return JSON.stringify({
    orientation: 'orthogonal',
    width: side,
    height: side,
    tilewidth: 16,
    tileheight: 16,
    layers,
    tilesets,
  });
}

const ART = {
  'strip.png': ({ side, count = 8, soft }) =>
    PNG.sync.write(
      picture(side * count, side, (x, y) => ballAt(x % side, y, Math.floor(x / side), side, soft)),
    ),
  'backdrop.png': ({ width, height }) => PNG.sync.write(picture(width, height, backdropAt)),
  'tiles.png': () =>
    PNG.sync.write(
      picture(128, 128, (x, y) => (y < 64 ? backdropAt(x, y) : ballAt(x % 16, y % 16, x >> 4, 16))),
    ),
  'photo.jpg': ({ width, height }) => jpeg.encode(picture(width, height, photoAt), 75).data,
  'scene.gif': gif,
  'footage.gif': footage,
  'map.json': map,
};

/** Serves each under `/art/`, made once for each query. */
export function serveArt(site) {
  const made = new Map();
  for (const [name, make] of Object.entries(ART)) {
    site.put(`/art/${name}`, ({ url }, response) => {
      const numbers = [...new URL(url, site.origin).searchParams].map(([key, value]) => [key, Number(value)]);
      const file = url.replace(/&copy=\d+/, '');
      if (!made.has(file)) made.set(file, make(Object.fromEntries(numbers)));
      response.end(made.get(file));
    });
  }
}
