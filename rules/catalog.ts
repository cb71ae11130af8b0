export const CATALOG_LIMITS = {
  /** The size of the exported file. Edits obey it too, so that every export can be imported. */
  megabytes: 2,
  /** The printed sheet has room for this many. */
  skills: 60,
  /** The most backgrounds, items or classes, each counted separately. */
  records: 1000,
  /** The most entries in any one list within a class. */
  parts: 50,
} as const;

export const CLASS_NUMBER_RANGE = { min: 0, max: 99 } as const;

/** No stat can start below 1. */
export const STAT_ADJUSTMENT_RANGE = { min: -1, max: 5 } as const;

export const DEFAULT_EMBLEM = 'rolling-dices';
