/** Reading data that a file gave. Any of it may be missing or wrong, so each field is checked as it is read. */
import { MAX_NUMBER } from '../engine/limits.js';
import { fail } from './loader.js';

export type Json = Record<string, unknown>;

/** How much of a file's own text a message repeats. */
export const QUOTED_LENGTH = 40;

export function parseJson(text: string, url: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return fail(url, `is not valid JSON: ${(error as Error).message}`);
  }
}

/** One object of a file. Anything else in its place reads as an object with no fields. */
export class Fields {
  readonly json: Json;
  /** The file that it is in, which its paths are relative to. */
  readonly url: string;
  /** The way to it from the top of the file, such as `frames[3].frame`. */
  readonly place: string;

  constructor(json: unknown, url: string, place = '') {
    this.json = json && typeof json === 'object' ? (json as Json) : {};
    this.url = url;
    this.place = place;
  }

  /** What messages call one of its fields. */
  placeOf(name: string): string {
    return this.place ? `${this.place}.${name}` : name;
  }

  fail(cause: string): never {
    return fail(this.url, cause);
  }

  child(name: string): Fields {
    return new Fields(this.json[name], this.url, this.placeOf(name));
  }

  text(name: string): string {
    const value = this.json[name] ?? '';
    return typeof value === 'object' ? '' : `${value}`.trim();
  }

  whole(name: string, fallback?: number, min = 0, max = MAX_NUMBER): number {
    return within(this, name, Math.round(numberIn(this, name, fallback)), min, max);
  }
}

export function numberIn(fields: Fields, name: string, fallback?: number): number {
  return Number(fields.text(name).replace(/(\d)px$/, '$1') || fallback);
}

/** Returns a field's value, unless it is out of bounds. */
export function within(fields: Fields, name: string, value: number, min: number, max: number): number {
  return value >= min && value <= max ? value : refuseField(fields, name, `a number from ${min} to ${max}`);
}

export function refuseField(fields: Fields, name: string, expected: string): never {
  const quoted = fields.text(name).slice(0, QUOTED_LENGTH);
  return fields.fail(`has ${fields.placeOf(name)}="${quoted}", which is not ${expected}`);
}
