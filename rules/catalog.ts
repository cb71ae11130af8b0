export const CATALOG_LIMITS = {
  /** The size of the exported file. Edits are held to it too, so every export can be imported. */
  megabytes: 2,
  /** As many as the printed sheet can hold. */
  skills: 60,
  /** Of backgrounds, items or classes. */
  records: 1000,
  /** Of any one list within a class. */
  parts: 50,
} as const;

export const CLASS_NUMBER_RANGE = { min: 0, max: 99 } as const;

/** No stat can start below 1. */
export const STAT_ADJUSTMENT_RANGE = { min: -1, max: 5 } as const;

export const DEFAULT_EMBLEM = 'rolling-dices';
