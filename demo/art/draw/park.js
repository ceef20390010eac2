// The backdrops: a park, and a long low strip of it for banners.
import { GOLD, GRASS, INK, LEAF, ROSE, SAND, SHELL, SKY, STEEL, WHITE, WOOD } from './palette.js';
import { noise, Picture } from './picture.js';
import { flower, foliage, trunk, tuft } from './plants.js';

const BLOSSOM = ['#7d3563', ...ROSE];
export const HAZE = { city: '#a9d2e6', window: '#cfeaf0', far: '#8cc9b4', near: '#72bb8c' };

export function cloud(width) {
  const puffs = new Picture(width, 16)
    .oval(width * 0.22, 13, width * 0.2, width * 0.13, WHITE)
    .oval(width * 0.46, 11, width * 0.2, width * 0.2, WHITE)
    .oval(width * 0.66, 12, width * 0.15, width * 0.14, WHITE)
    .oval(width * 0.82, 14, width * 0.16, width * 0.08, WHITE);
  return puffs.paint((x, y) => puffs.get(x, y) && !puffs.get(x + 2, y + 2) && y > 11 && '#dceefa');
}

const lamp = () =>
  new Picture(11, 54)
    .paste(
      Picture.fromText('...n... ..nnn.. nnnnnnn .YYYyy. .YYYyy. .YYyyy. ..yyy.. ..nnn..', {
        n: STEEL[0],
        y: GOLD[2],
        Y: GOLD[3],
      }),
      2,
      1,
    )
    .rect(5, 9, 1, 36, STEEL[1])
    .rect(4, 43, 3, 8, STEEL[0])
    .rect(4, 43, 1, 8, STEEL[1])
    .rect(3, 51, 5, 2, STEEL[0])
    .outlined(INK);

function bench() {
  const picture = new Picture(38, 21).rect(5, 2, 2, 18, STEEL[0]).rect(31, 2, 2, 18, STEEL[0]);
  for (const y of [1, 5]) picture.rect(2, y, 34, 3, WOOD[2]).rect(2, y, 34, 1, WOOD[3]);
  return picture.rect(1, 11, 36, 3, WOOD[1]).rect(1, 11, 36, 2, WOOD[3]).outlined(WOOD[0]);
}

/** Everything is placed from the bottom, where feet stand 12 pixels up. */
function landscape(width, height) {
  const picture = new Picture(width, height);
  const lawn = height - 32;
  picture.paint((x, y) => SKY[Math.min(4, Math.floor(((y + ((x + y) % 2) * 2) / (lawn - 12)) * 4.4))]);
  for (let x = 0; x < width; x += 9) {
    const tall = Math.round((lawn / 88) * (14 + noise(x, 3) * 16 + Math.sin(x / 32 - 1.6) * 12));
    picture.rect(x, lawn - tall - 6, 8 + (x % 2), tall + 6, HAZE.city);
    for (let y = lawn - tall - 3; y < lawn; y += 4) {
      for (const left of [x + 2, x + 5]) picture.rect(left, y, 1, 2, noise(left, y) < 0.6 && HAZE.window);
    }
  }
  picture.paint((x, y) => y > lawn - 15 + Math.sin(x / 29 + 3.6) * 5 + Math.sin(x / 11) && HAZE.far);
  picture.paint((x, y) => y > lawn - 7 + Math.sin(x / 37 + 0.4) * 4 && HAZE.near);
  picture.rect(0, lawn, width, 32, GRASS[2]).rect(0, lawn, width, 3, GRASS[1]);
  for (const y of [lawn - 6, lawn - 2]) picture.rect(0, y, width, 1, SHELL[1]);
  for (let x = 1; x < width; x += 5) picture.rect(x, lawn - 8, 2, 10, SHELL[2]).set(x, lawn - 9, SHELL[2]);
  picture.paint((x, y) => {
    const [top, bottom] = [
      height - 19 + Math.round(noise(x >> 2)),
      height - 7 + Math.round(noise(x >> 1, 9)),
    ];
    if (y < top) return undefined;
    if (y >= bottom) return y === bottom ? GRASS[3] : GRASS[y > height - 3 + (x % 2) ? 0 : 1];
    const grit = noise(x >> 1, y, 5);
    return SAND[y === top ? 0 : y === top + 1 || grit < 0.04 ? 1 : grit > 0.97 ? 3 : 2];
  });
  for (let x = 2; x < width; x += 11) {
    const petal = [WHITE, ROSE[2], GOLD[3]][x % 3];
    picture.paste(tuft(GRASS[1]), x + noise(x) * 6, lawn + 4 + noise(x, 1) * 5);
    picture.paste(
      noise(x, 2) < 0.6 ? flower(petal) : tuft(LEAF[2]),
      x + noise(x, 4) * 6,
      height - 7 + noise(x, 6) * 3,
    );
  }
  return picture;
}

function plantTree(picture, x, size, tall, ramp) {
  const ground = picture.height - 23;
  const girth = Math.round(size / 16) * 2;
  picture
    .oval(x + 3, ground, size * 0.36, 2.6, GRASS[0])
    .paste(trunk(girth, tall + 10), x - girth / 2 - 3, ground - tall - 10)
    .paste(
      foliage(size, Math.round(size * 0.85), 4 + size / 20, x, ramp),
      x - size / 2,
      ground - tall - size * 0.8,
    );
}

export function drawPark() {
  const park = landscape(200, 120).oval(128, 17, 11.4, 11.4, SKY[2]).oval(128, 17, 8.4, 8.4, GOLD[3]);
  park.paste(cloud(44), 48, 10).paste(cloud(28), 126, 14).paste(cloud(24), 90, 24).paste(cloud(30), -6, 2);
  park.paste(foliage(28, 17, 4, 2), 146, 77).paste(foliage(24, 15, 4, 5), 20, 79);
  plantTree(park, 13, 44, 20, BLOSSOM);
  plantTree(park, 180, 64, 24);
  return park.oval(135, 98, 20, 1.6, GRASS[0]).paste(bench(), 115, 78).paste(lamp(), 100, 46);
}

export function drawBanner() {
  const banner = landscape(400, 80);
  for (const x of [44, 150, 262, 350]) banner.paste(cloud(24 + (x % 14)), x, noise(x) * 8 - 3);
  for (const x of [52, 196, 290]) banner.paste(foliage(26, 16, 4, x), x, 38);
  plantTree(banner, 24, 44, 14);
  plantTree(banner, 238, 40, 16, BLOSSOM);
  plantTree(banner, 376, 48, 14);
  return banner.paste(bench(), 118, 38).paste(lamp(), 102, 6).paste(lamp(), 326, 6);
}
