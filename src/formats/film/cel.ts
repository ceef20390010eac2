/**
 * An animated image is a row of cels: patches that are laid on the picture one after another. Each is rewrapped as a
 * still file of its format, so the browser's own decoders do all the decoding, in the same way in every engine.
 */
import type { Rect } from '../../engine/geometry.js';

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Cel extends Rect {
  /** The parts of a still file that holds it. */
  readonly file: (Bytes | string)[];
  /** Milliseconds, as the file gives them. */
  readonly delay: number;
  /** Whether it takes the place of what is under it, and is not laid over that. */
  readonly replaces: boolean;
  /** What becomes of its rectangle before the next cel. */
  readonly disposal: 'keep' | 'clear' | 'restore';
}

/** What a format's reader finds. */
export interface Reel {
  readonly cels: Cel[];
  /** Undefined for ever. */
  passes?: number;
  /** Whether the file ends in the middle of something. */
  isCutShort?: boolean;
}

export function textAt(bytes: Bytes, at: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + length));
}

/** A number with its lowest byte first. Bytes past the end count as 0. */
export function littleAt(bytes: Bytes, at: number, length: number): number {
  return bytes.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
}

/** The same with its highest byte first. */
export function bigAt(bytes: Bytes, at: number, length: number): number {
  return bytes.subarray(at, at + length).reduce((sum, byte) => sum * 256 + byte, 0);
}

/** A number's four bytes, the lowest first. */
export function littleBytes(value: number): Bytes {
  return Uint8Array.of(value, value >> 8, value >> 16, value >> 24);
}
