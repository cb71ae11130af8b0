import { paced } from '../pacing';

/** As much as is measured or written in about a millisecond. */
export const PIECE_BYTES = 100_000;

/** A value counts as at least this, because it takes memory and time however short it is written. */
export const MIN_VALUE_BYTES = 16;

/** About how long a value is as JSON, without writing it. Counting stops once it is past `max`. */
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

/** Whether `jsonBytes` is past `max`. Other requests run while it measures a long value. */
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
