// Three layers that repeat from side to side, for a parallax backdrop.
import { GRASS, SAND, SHELL } from './palette.js';
import { cloud, HAZE } from './park.js';
import { noise, Picture } from './picture.js';

const WIDTH = 120;

const wave = (x, turns) => Math.sin((2 * Math.PI * turns * x) / WIDTH);

export function saveLayers() {
  new Picture(WIDTH, 36).paste(cloud(44), 6, 2).paste(cloud(28), 74, 18).save('clouds.png');
  new Picture(WIDTH, 48)
    .paint((x, y) => y > 12 + 8 * wave(x, 1) + 3 * wave(x, 3) && HAZE.far)
    .paint((x, y) => y > 28 + 6 * wave(x + 40, 2) && HAZE.near)
    .save('hills.png');
  const path = new Picture(WIDTH, 40).rect(0, 10, WIDTH, 30, GRASS[2]);
  for (const y of [4, 8]) path.rect(0, y, WIDTH, 1, SHELL[1]);
  for (let x = 1; x < WIDTH; x += 5) path.rect(x, 1, 2, 11, SHELL[2]);
  path
    .paint((x, y) => y > 20 + noise(x >> 2) && y < 33 && SAND[noise(x >> 1, y) < 0.06 ? 1 : 2])
    .save('path.png');
}
