// A backdrop has three rows of three spots, and each zone lies on one of its own.

/** These are in reading order. */
export const SPOTS = [
  'TOP_LEFT',
  'TOP',
  'TOP_RIGHT',
  'LEFT',
  'MIDDLE',
  'RIGHT',
  'BOTTOM_LEFT',
  'BOTTOM',
  'BOTTOM_RIGHT',
] as const;
export type Spot = (typeof SPOTS)[number];

export const SPOTS_PER_SIDE = 3;

/** Along this path, each of up to six zones touches only the one before it and the one after. */
const DEFAULT_PATH: readonly Spot[] = [
  'BOTTOM_LEFT',
  'BOTTOM',
  'BOTTOM_RIGHT',
  'RIGHT',
  'TOP_RIGHT',
  'TOP',
  'TOP_LEFT',
  'LEFT',
  'MIDDLE',
];

/** Counts from 0, at the top left. */
export function cellOf(spot: Spot): { row: number; column: number } {
  const index = SPOTS.indexOf(spot);
  return { row: Math.floor(index / SPOTS_PER_SIDE), column: index % SPOTS_PER_SIDE };
}

/** Spots touch if they share a side. A corner is not enough. */
export function areTouching(a: Spot, b: Spot): boolean {
  const [from, to] = [cellOf(a), cellOf(b)];
  return Math.abs(from.row - to.row) + Math.abs(from.column - to.column) === 1;
}

/** Gives each unplaced zone a free spot, which touches the zone listed before it if it can. */
export function withSpots<Zone extends { spot?: Spot | null }>(
  zones: readonly Zone[],
): (Zone & { spot: Spot })[] {
  const taken = new Set(zones.map(({ spot }) => spot));
  const placed: (Zone & { spot: Spot })[] = [];
  for (const zone of zones) {
    const previous = placed.at(-1);
    const free = DEFAULT_PATH.filter((spot) => !taken.has(spot));
    const beside = free.find((spot) => previous && areTouching(spot, previous.spot));
    const spot = zone.spot ?? beside ?? free[0];
    if (!spot) throw new Error('There are more zones than spots.');
    taken.add(spot);
    placed.push({ ...zone, spot });
  }
  return placed;
}
