import { MAX_STEPS } from '../../engine/limits.js';
import { type Bytes, type Cel, littleAt, littleBytes, type Reel, textAt } from './cel.js';

const HAS_PROFILE = 0x20;
const HAS_ALPHA = 0x10;

export function readWebp(bytes: Bytes): Reel | undefined {
  if (textAt(bytes, 8, 8) !== 'WEBPVP8X') return undefined;
  const reel: Reel = { cels: [] };
  const endOfFile = 8 + littleAt(bytes, 4, 4);
  let profile = bytes.subarray(0, 0);
  for (let at = 12; at < endOfFile && reel.cels.length <= MAX_STEPS;) {
    const length = littleAt(bytes, at + 4, 4);
    const end = at + 8 + length + (length % 2);
    if (end > bytes.length) return { ...reel, isCutShort: reel.cels.length > 0 };
    const type = textAt(bytes, at, 4);
    if (type === 'ICCP') profile = bytes.subarray(at, end);
    else if (type === 'ANIM') reel.passes = littleAt(bytes, at + 12, 2) || undefined;
    else if (type === 'ANMF') reel.cels.push(celOf(profile, bytes.subarray(at + 8, end)));
    at = end;
  }
  return reel;
}

function celOf(profile: Bytes, frame: Bytes): Cel {
  const [x, y, lastColumn, lastRow, delay] = [0, 3, 6, 9, 12].map((at) => littleAt(frame, at, 3));
  const flags = littleBytes(HAS_ALPHA | (profile.length && HAS_PROFILE));
  const body = ['WEBPVP8X', littleBytes(10), flags, frame.subarray(6, 12), profile, frame.subarray(16)];
  return {
    x: 2 * x,
    y: 2 * y,
    width: lastColumn + 1,
    height: lastRow + 1,
    file: ['RIFF', littleBytes(body.reduce((sum, part) => sum + part.length, 0)), ...body],
    delay,
    replaces: !!(frame[15] & 2),
    disposal: frame[15] & 1 ? 'clear' : 'keep',
  };
}
