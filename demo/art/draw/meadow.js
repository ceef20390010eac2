// meadow.tmx, a map that Tiled can open with its tileset.
import { writeFileSync } from 'node:fs';
import { artPath, noise, Picture, times } from './picture.js';
import { first, TILE, tiles, WATER_FRAMES } from './tiles.js';

const [COLUMNS, ROWS] = [40, 24];
const ROAD_ROW = 12;
const ROAD_COLUMN = 22;
const PONDS = [
  [9, 7.5, 4.6, 2.6],
  [12, 6, 3, 2.4],
  [28.5, 8.5, 2.7, 2],
  [31, 7.5, 2.8, 2],
  [15.5, 19.5, 3.7, 1.9],
  [13.5, 18.5, 2, 1.7],
  [33.5, 19.5, 4, 2],
];

// These two are asked about the points where tiles meet.
const isWater = (x, y) =>
  PONDS.some(([left, top, wide, tall]) => Math.hypot((x - left) / wide, (y - top) / tall) < 1);
const isRoad = (x, y) =>
  [ROAD_ROW, ROAD_ROW + 1].includes(y) ||
  [ROAD_COLUMN, ROAD_COLUMN + 1].includes(x) ||
  Math.hypot(x - ROAD_COLUMN - 0.5, y - ROAD_ROW - 0.5) < 2.6;

const corners = (isIn, x, y) => isIn(x, y) + isIn(x + 1, y) * 2 + isIn(x, y + 1) * 4 + isIn(x + 1, y + 1) * 8;
const isLawn = (x, y) => !corners(isWater, x, y) && !corners(isRoad, x, y);

/** Trees, by the left tile of the trunk. The first few stand just below the road, where they hide whoever passes. */
function plantTrees() {
  const trees = [3, 8, 11, 17, 27, 32, 36].map((x) => ({ x, y: ROAD_ROW + 2 }));
  for (let attempt = 0; attempt < 130; attempt++) {
    const [x, y] = [
      Math.floor(noise(attempt, 1) * (COLUMNS - 1)),
      2 + Math.floor(noise(attempt, 2) * (ROWS - 2)),
    ];
    const isCrowded = trees.some((tree) => Math.abs(tree.x - x) < 2 && Math.abs(tree.y - y) < 3);
    if (!isCrowded && [y, y - 1].every((row) => isLawn(x, row) && isLawn(x + 1, row))) trees.push({ x, y });
  }
  return trees.map((tree, index) => ({
    ...tree,
    kind: ['oak', 'cherry', 'oak', 'oak', 'maple', 'oak'][index % 6],
  }));
}

const trees = plantTrees();

/** The tile of the tree that has one of `rows` at x, y. A tree's rows are 0 and 1 for the crown and 2 for the trunk. */
function treeTile(x, y, rows) {
  const tree = trees.find((each) => [0, 1].includes(x - each.x) && rows.includes(y - each.y + 2));
  return tree && first(tree.kind) + (y - tree.y + 2) * 2 + x - tree.x;
}

const terrain = (group, mask) => (mask ? first(group) + mask : undefined);
const pick = (count, x, y) => Math.floor(noise(x, y, 8) * count);

const LAYERS = {
  ground: (x, y) => first('grass') + (noise(x, y, 3) < 0.5 && isLawn(x, y) ? pick(7, x, y) : 0),
  paths: (x, y) => terrain('path', corners(isRoad, x, y)),
  water: (x, y) => terrain('pond', corners(isWater, x, y)),
  trunks: (x, y) =>
    treeTile(x, y, [2]) ??
    (isLawn(x, y) && !treeTile(x, y, [0, 1]) && noise(x, y, 4) < 0.06
      ? first('things') + pick(3, x, y)
      : undefined),
  treetops: (x, y) => treeTile(x, y, [0, 1]),
};

function layerXml([name, tileAt], index) {
  const rows = times(ROWS, (y) => times(COLUMNS, (x) => (tileAt(x, y) ?? -1) + 1).join());
  return ` <layer id="${index + 1}" name="${name}" width="${COLUMNS}" height="${ROWS}">
  <data encoding="csv">\n${rows.join(',\n')}\n</data>
 </layer>`;
}

function animationXml(tile) {
  const frames = times(WATER_FRAMES, (frame) => `<frame tileid="${tile + frame * 16}" duration="280"/>`);
  return `  <tile id="${tile}"><animation>${frames.join('')}</animation></tile>`;
}

export function saveMeadow() {
  const sheet = Picture.grid(tiles, 16);
  sheet.save('tiles.png');
  const size = `tilewidth="${TILE}" tileheight="${TILE}"`;
  const layers = Object.entries(LAYERS).map(layerXml);
  writeFileSync(
    artPath('meadow.tmx'),
    `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${COLUMNS}" height="${ROWS}" ${size} infinite="0" nextlayerid="${layers.length + 1}" nextobjectid="1">
 <tileset firstgid="1" name="meadow" ${size} tilecount="${tiles.length}" columns="16">
  <image source="tiles.png" width="${sheet.width}" height="${sheet.height}"/>
${times(15, (mask) => animationXml(first('pond') + mask + 1)).join('\n')}
 </tileset>
${layers.join('\n')}
</map>
`,
  );
}
