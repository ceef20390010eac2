// The smaller animations: a campfire, a flower that opens, a coin, and a robot seen from above.
import { CORAL, GOLD, INK, LEAF, ROSE, STEEL, WOOD } from './palette.js';
import { noise, Picture, times } from './picture.js';
import { ROBOT_COLORS } from './robot.js';

const TURN = Math.PI * 2;

export const campfire = times(12, (step) => {
  const phase = (step / 12) * TURN;
  const picture = new Picture(48, 48);
  const log = (from, to) =>
    new Picture(48, 48)
      .line(from, to, 2.4, WOOD[1])
      .line([from[0], from[1] - 1], [to[0], to[1] - 1], 1, WOOD[2]);
  // Three tongues, each in four nested shades, with ripples that climb them.
  [CORAL[1], CORAL[2], GOLD[2], GOLD[3]].forEach((color, shade) => {
    for (const [center, tall, lag] of [
      [18, 19, 2],
      [30, 22, 4],
      [24, 32, 0],
    ]) {
      const height = (tall + Math.sin(phase * 2 + lag) * 3) * (1 - shade * 0.21);
      picture.paint((x, y) => {
        const up = (39 - y) / height;
        const lean = Math.sin(y / 3.6 + phase * 2 + lag) * up * 2 + Math.sin(phase + lag) * up;
        const half = Math.sin(Math.PI * (0.08 + up * 0.92) ** 0.6) * (tall / 4) * (1 - shade * 0.19);
        return (
          up >= 0 && up < 1 && Math.abs(x - center - (24 - center) * shade * 0.13 - lean) < half && color
        );
      });
    }
  });
  for (let spark = 0; spark < 4; spark++) {
    const age = (step + spark * 3) % 12;
    picture.set(
      Math.round(13 + noise(spark, 7) * 22 + Math.sin(age + spark) * 1.5),
      22 - age * 2,
      GOLD[age < 7 ? 2 : 1],
    );
  }
  picture.paste(log([36, 41], [20, 37]).outlined(WOOD[0])).paste(log([11, 41], [27, 38]).outlined(WOOD[0]));
  for (const [x, y] of [
    [6, 42],
    [41, 42],
    [13, 44],
    [34, 44],
    [20, 44],
    [27, 44],
  ]) {
    const stone = new Picture(48, 48).oval(x, y, 3.6, 2.6, STEEL[1]).oval(x, y - 1, 2.6, 1.4, STEEL[2]);
    picture.paste(stone.outlined(INK));
  }
  return picture;
});

const POT = Picture.fromText(
  `llllllllllllllor loooooooooooorrr .RRRRRRRRRRRRRR. ..loooooooooor.. ..loowoowoowrr..
   ..lowowwowworr.. ...oooooooorr... ...ooooooorrr... ...rrrrrrrrrr...`,
  ROBOT_COLORS,
);

export const bloom = times(10, (step) => {
  const [grown, open] = [Math.min(1, (step + 1) / 6), Math.max(0, (step - 4) / 5)];
  const stemAt = (share) => [Math.round(24 + Math.sin(share * TURN) * 1.5), Math.round(38 - share * 25)];
  const plant = new Picture(48, 48);
  for (let share = 0; share <= grown; share += 0.02)
    plant.rect(stemAt(share)[0] - 1, stemAt(share)[1], 2, 1, LEAF[3]);
  for (const [share, side] of [
    [0.14, -1],
    [0.28, 1],
  ]) {
    const [x, y] = stemAt(share);
    const size = Math.max(0, Math.min(1, (grown - share) * 2 + 0.15));
    if (!size) continue;
    plant.line(
      [x + side * 3 * size, y - 2 * size],
      [x + side * 7 * size, y - 4 * size],
      0.6 + 1.7 * size,
      LEAF[3],
    );
    plant.line([x, y], [x + side * 10 * size, y - 6 * size], 0.5, LEAF[4]);
  }
  const [x, y] = stemAt(grown);
  const head = new Picture(48, 48);
  if (open) {
    const radius = 3.5 + open * 7.5;
    head.paint((column, row) => {
      const reach = Math.hypot(column - x, row - y) / radius;
      const petal = Math.abs(Math.cos(Math.atan2(column - x, y - row) * 3));
      return reach < 0.68 + petal * 0.34 && ROSE[petal < 0.35 || reach < 0.5 ? 1 : reach > 0.82 ? 3 : 2];
    });
    head.oval(x, y, open * 3.5, open * 3.5, GOLD[1]).oval(x - 0.5, y - 0.5, open * 2.6, open * 2.6, GOLD[2]);
  } else if (step > 1) head.oval(x, y, step * 0.6, step * 0.85, step > 3 ? ROSE[1] : LEAF[4]);
  const pot = new Picture(48, 48).paste(POT, 16, 38);
  return plant
    .outlined(LEAF[0])
    .paste(head.outlined(open ? ROSE[0] : LEAF[0]))
    .paste(pot.outlined(INK));
});

export const coin = times(6, (step) => {
  const half = Math.max(1, Math.abs(Math.cos((step / 12) * TURN)) * 5);
  const rim = step === 0 ? 0 : step < 4 ? 0.7 : -0.7;
  return new Picture(16, 16)
    .oval(7.5 + rim, 7.5, half, 6, GOLD[1])
    .oval(7.2 - rim, 7.2, half - 0.3, 5.6, GOLD[2])
    .oval(7.5 - rim, 7.5, half / 4, 3.4, GOLD[1])
    .oval(7.5 - rim - half * 0.55, 5.5, 0.7, 1.6, GOLD[3])
    .outlined(WOOD[0]);
});

const SCOUT = {
  down: `....yy.... .wwwwwwww. wwvvvvvvww owvevvevwo rwvevvevwr swvvvvvvws .ssssssss. ..kkkkkk.. ..loeeor.. ..oooorr.. ..rrrrrr..`,
  up: `....yy.... .wwwwwwww. wWWwwwwwww owwwwwwwwo rwwSSSSwwr swwwwwwwws .ssssssss. ..kkkkkk.. ..lmmmnr.. ..omynnr.. ..rnnnnr..`,
  right: `...yy..... .wwwwwwww. wWwwvvvvvw wlowvevevw worwvevevw swwwvvvvvs .ssssssss. ..kkkkkk.. .mnlooow.. .mnoooor.. ..Nrrrrr..`,
};

function drawScout(facing, step) {
  const swing = [1, 0, -1, 0][step];
  const picture = new Picture(16, 24);
  const put = (text, x, y) => picture.paste(Picture.fromText(text, ROBOT_COLORS), x, y);
  const top = swing ? 4 : 3;
  if (facing === 'right') {
    put('n.. n.. n.. n.. rrr', 7 - swing * 2, 14);
    put('mm. mm. mm. mm. ooo', 6 + swing * 2, 14);
    put(SCOUT.right, 3, top);
    put('ww ws', 7 - swing * 2, top + 9);
  } else {
    put('mn mn mn oo oo', 5, 14 - Math.max(0, swing) * 2);
    put('mn mn mn oo oo', 9, 14 - Math.max(0, -swing) * 2);
    put(SCOUT[facing], 3, top);
    put('.m ww', 3, top + 8 + Math.max(0, swing));
    put('m. ww', 11, top + 8 + Math.max(0, -swing));
  }
  return picture.outlined(INK);
}

/** Rows of four frames: right, left, down, up. */
export const scout = [
  ...times(4, (step) => drawScout('right', step)),
  ...times(4, (step) => drawScout('right', step).mirrored()),
  ...times(4, (step) => drawScout('down', step)),
  ...times(4, (step) => drawScout('up', step)),
];

/** A minimap's marker. */
export const marker = Picture.fromText('.ww. wrrw wrrw .ww.', { w: '#ffffff', r: '#e0203c' });
