/** A value counts as at least this, because it takes memory and time however short it is written. */
export const MIN_VALUE_BYTES = 16;

/** About how long a value is as JSON, without writing it. Counting stops once it is past `max`. */
export function jsonBytes(value: unknown, max = Infinity): number {
  if (typeof value === 'string') return Math.max(MIN_VALUE_BYTES, Buffer.byteLength(value));
  if (typeof value !== 'object' || value === null) return MIN_VALUE_BYTES;

  let bytes = MIN_VALUE_BYTES;
  const isList = Array.isArray(value);
  for (const key of isList ? value.keys() : Object.keys(value)) {
    if (typeof key === 'string') bytes += key.length;
    bytes += jsonBytes((value as Record<string, unknown>)[key], max - bytes);
    if (bytes > max) break;
  }
  return bytes;
}
