/** Opens a map, a tileset or a template. XML is given the shape of Tiled's JSON, so that one reader serves both. */
import { type Json, parseJson } from '../fields.js';
import type { Loader } from '../loader.js';
import { parseXml } from '../xml.js';
import { TiledFields } from './fields.js';

/** The JSON list that each XML element goes into. */
const LISTS = new Map([
  ['layer', 'layers'],
  ['objectgroup', 'layers'],
  ['imagelayer', 'layers'],
  ['group', 'layers'],
  ['tileset', 'tilesets'],
  ['tile', 'tiles'],
  ['object', 'objects'],
  ['chunk', 'chunks'],
  ['frame', 'animation'],
]);

function fromXml(element: Element): Json {
  const json: Json = {};
  const lists: Record<string, Json[]> = {};
  for (const { name, value } of element.attributes) json[name] = value;
  json.type = element.tagName;
  if (element.matches('data,chunk')) {
    const tiles = element.querySelectorAll(':scope>tile');
    json.data = tiles.length ? [...tiles].map((tile) => tile.getAttribute('gid')) : element.textContent;
    if (tiles.length) return json;
  }
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
    const { type, ...fields } = fromXml(child);
    const list = LISTS.get(child.tagName);
    if (list) {
      (lists[list] ??= []).push({ type, ...fields });
    } else if (type === 'image') {
      json.image = fields.data ? `data:image/png;base64,${fields.data}` : fields.source;
      json.transparentcolor = fields.trans;
    } else if (type === 'data' || type === 'animation') {
      Object.assign(json, fields);
    } else {
      json[child.tagName] = fields;
    }
  }
  return { ...json, ...lists };
}

/** The content tells the format, since names such as `.xml` and `.json` are used for every kind of file. */
export async function openDocument(named: string, loader: Loader): Promise<TiledFields> {
  const { text: untrimmed, url } = await loader.text(named);
  const text = untrimmed.trim();
  return new TiledFields(text.startsWith('<') ? fromXml(parseXml(text, url)) : parseJson(text, url), url);
}
