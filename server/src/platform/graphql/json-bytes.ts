import { paced } from '../pacing';

/** About this many bytes can be measured or serialized in a millisecond. */
export const PIECE_BYTES = 100_000;

/** Even the shortest value takes memory and time, so each counts as at least this many bytes. */
export const MIN_VALUE_BYTES = 16;

/** Estimates a value's size as JSON without serializing it. Counting stops once it passes `max`. */
export function jsonBytes(value: unknown, max = Infinity): number {
  if (typeof value === 'string') return Math.max(MIN_VALUE_BYTES, Buffer.byteLength(value));
  if (typeof value !== 'object' || value === null) return MIN_VALUE_BYTES;

  let bytes = MIN_VALUE_BYTES;
  if (Array.isArray(value)) {
    for (const member of value) {
      bytes += jsonBytes(member, max - bytes);
      if (bytes > max) break;
    }
    return bytes;
  }
  for (const key in value) {
    bytes += key.length + jsonBytes((value as Record<string, unknown>)[key], max - bytes);
    if (bytes > max) break;
  }
  return bytes;
}

/** Whether `jsonBytes(value)` exceeds `max`. Other requests can run while it measures. */
export async function isLongerThan(value: unknown, max: number): Promise<boolean> {
  let bytes = 0;
  for await (const size of paced(sizesOfPieces(value))) {
    bytes += size;
    if (bytes > max) return true;
  }
  return false;
}

function* sizesOfPieces(value: unknown): Generator<number> {
  const bytes = jsonBytes(value, PIECE_BYTES);
  if (bytes <= PIECE_BYTES || typeof value !== 'object' || value === null) {
    yield bytes;
    return;
  }

  yield MIN_VALUE_BYTES;
  for (const [key, member] of Object.entries(value)) {
    if (!Array.isArray(value)) yield key.length;
    yield* sizesOfPieces(member);
  }
}
