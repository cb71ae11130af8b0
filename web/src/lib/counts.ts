/** Searches stop counting here, because counting every match is slow on a large site. */
export const COUNT_UP_TO = 101;
