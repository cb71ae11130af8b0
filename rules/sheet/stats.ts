export const STAT_NAMES = ['mind', 'body', 'soul'] as const;
export type StatName = (typeof STAT_NAMES)[number];
export type Stats = Record<StatName, number>;

export const BASE_STAT = 2;
