/** Strips, grids, sequences and JSON atlases, each as the one kind of sheet. No image's bytes or pixels are read. */
import { largest } from '../engine/geometry.js';
import { frameIn, type Sheet } from '../engine/draw/sheet.js';
import { MAX_DECODED_PIXELS } from '../engine/limits.js';
import { readAtlas } from './atlas/atlas.js';
import { openAtlas, parseAtlas } from './atlas/document.js';
import { cutGrid, type Grid } from './grid.js';
import { fail, type Loader } from './loader.js';
import { isSmoothArt } from './names.js';

const NEEDS_FULL_SCRIPT = 'needs sprite-applet.full.js';

/** What attributes say of a sheet, besides its files. */
export interface SheetOptions {
  /** Undefined where nothing says how to cut it. */
  readonly grid?: Grid;
  readonly spritekey?: string;
  /** An atlas's JSON. The files are then its images. */
  readonly atlas?: string;
}

export type SheetLoader = (urls: string[], loader: Loader, options?: SheetOptions) => Promise<Sheet>;

export const loadSheet: SheetLoader = async (urls, loader, { grid, atlas } = {}) => {
  const [url, ...others] = urls;
  if (atlas) return readAtlas(parseAtlas(atlas, 'atlas'), loader, urls);
  if (/\.json([?#]|$)|^data:application\/json/i.test(url))
    return readAtlas(await openAtlas(url, loader), loader, others);
  if (/\.ase(prite)?$/i.test(url))
    fail(url, 'needs exporting: in Aseprite, Export Sprite Sheet with JSON Data');
  if (/\.(atlas|pack|txt|xml)$/i.test(url)) fail(url, NEEDS_FULL_SCRIPT);
  if (others.length) return loadSequence(urls, loader, grid);
  const sheet = cutGrid(await loader.image(url), grid ?? {}, url);
  return grid || isSmoothArt(url) ? sheet : { ...sheet, doubt: NEEDS_FULL_SCRIPT };
};

async function loadSequence(urls: string[], loader: Loader, grid: Grid = {}): Promise<Sheet> {
  const images = await loader.salvage(urls.map((url) => loader.encodedImage(url)));
  const loaded = images.filter((image) => !!image);
  const pixels = [...new Set(loaded)].reduce((sum, { width, height }) => sum + width * height, 0);
  const isStreamed = pixels > MAX_DECODED_PIXELS && loaded.length > 2;
  if (!isStreamed) await Promise.allSettled(loaded.map((image) => loader.hold(image)));

  // People also give the count that the list has anyway.
  if (grid.framewidth || ![1, urls.length].includes(grid.spritecount ?? 1))
    loader.warnings.add('spritecount and framewidth do not cut a list of images');

  // The frame before stands in for a missing one, so that delays, positions and sounds stay with their steps.
  let shown = loaded[0];
  const box = largest(loaded);
  return {
    frames: images.map((image) => ({ ...frameIn((shown = image ?? shown)), ...box })),
    animations: [],
    isStreamed,
  };
}
