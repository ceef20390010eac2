/** An SVG file with only a `viewBox` has no size of its own, and browsers make one up or refuse it. It gets the box's. */
import type { Loader } from './loader.js';

const ROOT = /<svg\s[^<>]*>/;
const OWN_SIZE = /\s(?:width|height)\s*=\s*["'][^"'%]+["']/g;
const SIZE = /\s(?:width|height)\s*=\s*["'][^"']*["']/g;
const VIEW_BOX = /\sviewBox\s*=\s*["']([^"']*)/;

/** Calls `load` with the addresses, of which those of such files are replaced by copies that have a size. */
export async function withSizedSvgs<T>(
  urls: string[],
  loader: Loader,
  load: (urls: string[]) => Promise<T>,
): Promise<T> {
  if (!urls.some(isSvg)) return load(urls);
  const copies = new Map<string, string>();
  let cause: Error | undefined;
  const sized = async (url: string): Promise<string> => {
    const [file, fragment] = url.split(/(?=#)/);
    const text =
      isSvg(url) &&
      (await sizedText(file, loader, urls.length === 1).catch((error: Error) => void (cause ??= error)));
    if (!text) return url;
    if (!copies.has(file)) copies.set(file, URL.createObjectURL(new Blob([text], { type: 'image/svg+xml' })));
    return copies.get(file) + (fragment ?? '#copy.svg');
  };
  try {
    return await load(await Promise.all(urls.map(sized)));
  } catch (error) {
    // One that cannot be read is left as it is, since it may have a size. If it has none, that is why.
    throw cause ?? error;
  } finally {
    for (const copy of copies.values()) URL.revokeObjectURL(copy);
  }
}

function isSvg(url: string): boolean {
  return /\.svg([?#]|$)|^data:image\/svg/i.test(url);
}

/** The images of a list are not decoded here, since they may be too many, and can be drawn as they are. */
async function sizedText(url: string, loader: Loader, isAlone: boolean): Promise<string | undefined> {
  const image = await loader.encodedImage(url);
  // A size that is made up fits 300 by 150. And some engines make no bitmap of a file that lacks one side.
  const isSized = image.width > 0 && image.width !== 300 && image.height !== 150;
  if (isSized && (!isAlone || (await loader.image(url).catch(() => undefined)))) return undefined;
  const { text } = await loader.text(url);
  const [root = ''] = ROOT.exec(text) ?? [];
  const ownSides = root.match(OWN_SIZE)?.length;
  const box = (VIEW_BOX.exec(root)?.[1] ?? '').trim().split(/[\s,]+/);
  // From one side, the browser has worked out the other.
  const [width, height] = ownSides
    ? [image.width, image.height]
    : box.slice(2).map((side) => Math.ceil(+side));
  if (ownSides === 2 || !(width > 0 && height > 0)) return undefined;
  return text.replace(ROOT, () =>
    root.replace(SIZE, '').replace('<svg', `<svg width="${width}" height="${height}"`),
  );
}
