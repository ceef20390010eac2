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
      isSvg(url) && (await sizedText(file, loader).catch((error: Error) => void (cause ??= error)));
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

async function sizedText(url: string, loader: Loader): Promise<string | undefined> {
  // A size that is made up fits 300 by 150, so any other needs no second request.
  const { width, height } = await loader.encodedImage(url);
  if (width && width !== 300 && height !== 150) return undefined;
  const { text } = await loader.text(url);
  const [root = ''] = ROOT.exec(text) ?? [];
  const [, , boxWidth, boxHeight] = (VIEW_BOX.exec(root)?.[1] ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (root.match(OWN_SIZE)?.length === 2 || !(boxWidth > 0 && boxHeight > 0)) return undefined;
  const size = `<svg width="${Math.ceil(boxWidth)}" height="${Math.ceil(boxHeight)}"`;
  return text.replace(ROOT, () => root.replace(SIZE, '').replace('<svg', size));
}
