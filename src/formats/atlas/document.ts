/** The JSON of an atlas, as Aseprite, TexturePacker and Phaser write it. */
import { Fields, parseJson } from '../fields.js';
import { checkCount, type Loader } from '../loader.js';

/** JavaScript sorts keys that look like integers. A mark in front of each keeps them in the file's order. */
const ORDER_MARK = '\u2063';

export function parseAtlas(text: string, url: string): Fields {
  // The text is checked without the marks, so that a fault is reported as the file has it.
  parseJson(text, url);
  return new Fields(parseJson(text.replace(/"(?=\d+"\s*:)/g, `"${ORDER_MARK}`), url), url);
}

export async function openAtlas(named: string, loader: Loader): Promise<Fields> {
  const { text, url } = await loader.text(named);
  return parseAtlas(text, url);
}

/** The entries of an array or an object, in the file's order. */
export function entriesIn({ json, url, place }: Fields, least = 0): [key: string, entry: Fields][] {
  const entries = Object.entries(json);
  checkCount(entries, place, url, least);
  return entries.map(([marked, value]) => {
    const key = marked.replace(ORDER_MARK, '');
    return [key, new Fields(value, url, `${place}[${key}]`)];
  });
}

/** A field's text with its spaces, which are part of a name. */
export function nameIn({ json }: Fields, field: string): string | undefined {
  return typeof json[field] === 'string' ? json[field] : undefined;
}

/** The parts of an atlas that each have an image and frames. Most atlases are their own one page. */
export function pagesOf(atlas: Fields): Fields[] {
  return atlas.json.textures == null
    ? [atlas]
    : entriesIn(atlas.child('textures'), 1).map(([, page]) => page);
}

/** The path that a page gives for its image, with forward slashes. */
export function imagePathOf(page: Fields): string | undefined {
  return (nameIn(page, 'image') ?? nameIn(page.child('meta'), 'image'))?.replaceAll('\\', '/');
}
