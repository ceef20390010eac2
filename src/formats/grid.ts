/** Cuts a strip or a grid into its cells. */
import { type Art, frameIn, type Sheet } from '../engine/draw/sheet.js';
import { listOf } from '../engine/lists.js';
import { checkCount, fail } from './loader.js';

export const GRID_NAMES = [
  'spritecount',
  'spritecolumns',
  'framewidth',
  'frameheight',
  'framemargin',
  'framespacing',
] as const;

/** What is not given follows from the rest, and from the image's whole cells. */
export type Grid = { [Name in (typeof GRID_NAMES)[number]]?: number };

export function cutGrid(image: Art, grid: Grid, url: string): Sheet {
  const { spritecount, framewidth, frameheight, framemargin = 0, framespacing = 0 } = grid;
  const cellsIn = (side: number, cell?: number): number | undefined =>
    cell && Math.floor((side - framemargin + framespacing) / (cell + framespacing));
  // A margin is most often on both sides. Where that leaves no whole pixels, it is only before the first cell.
  const cellOf = (side: number, cells: number): number => {
    const room = side - framemargin + framespacing;
    return Math.floor(((room - framemargin) % cells ? room : room - framemargin) / cells) - framespacing;
  };

  const wholeRows = cellsIn(image.height, frameheight) ?? 1;
  const columns =
    grid.spritecolumns ?? cellsIn(image.width, framewidth) ?? Math.ceil((spritecount ?? 1) / wholeRows);
  const count = spritecount ?? (framewidth || frameheight ? columns * wholeRows : 1);
  const rows = Math.ceil(count / columns);
  const width = framewidth ?? cellOf(image.width, columns);
  const height = frameheight ?? cellOf(image.height, rows);
  const fits = columns <= cellsIn(image.width, width)! && rows <= cellsIn(image.height, height)!;
  if (!(fits && Math.min(width, height, rows, columns) > 0)) {
    const given = Object.entries(grid).map(([name, value]) => `${name}="${value}"`);
    fail(url, `is ${image.width} by ${image.height} pixels, too few for ${given.join(' ')}`);
  }
  checkCount({ length: count }, 'frames', url);
  const start = (cell: number, side: number): number => framemargin + cell * (side + framespacing);
  const frames = listOf(count, (index) =>
    frameIn(image, start(index % columns, width), start(Math.floor(index / columns), height), width, height),
  );
  return { frames, animations: [], columns };
}
