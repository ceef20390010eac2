import { ourPolicy } from '../engine/trust.js';
import { fail } from './loader.js';

function xmlDocument(text: string, url: string): XMLDocument {
  let trusted = text;
  try {
    trusted = ourPolicy().createHTML(text);
  } catch {
    // A page may list its policies and yet enforce none.
  }
  try {
    return new DOMParser().parseFromString(trusted, 'text/xml');
  } catch {
    return fail(
      url,
      'is XML, which this page forbids: add sprite-applet to its trusted-types, or save the file as JSON',
    );
  }
}

/** Returns the root element. */
export function parseXml(text: string, url: string): Element {
  const xml = xmlDocument(text, url);
  const error = xml.querySelector('parsererror');
  if (error)
    fail(
      url,
      `is not valid XML: line ${/line (?:number )?(\d+)/i.exec(error.textContent)?.[1] ?? 'unknown'}`,
    );
  return xml.documentElement;
}
