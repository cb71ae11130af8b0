/** The value that `share` of the samples do not exceed. */
export function percentile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const value = sorted[Math.ceil(share * sorted.length) - 1];
  if (value === undefined) throw new Error('There are no samples.');
  return value;
}

export const median = (samples: number[]): number => percentile(samples, 0.5);
export const p95 = (samples: number[]): number => percentile(samples, 0.95);

/** Rotates the list by one place each round, so that no item is always first. */
export function rotated<Thing>(things: Thing[], round: number): Thing[] {
  const start = round % things.length;
  return [...things.slice(start), ...things.slice(0, start)];
}
