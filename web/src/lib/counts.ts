/** Counting every match of a search is slow on a large site, and nobody needs the number. */
export const COUNT_UP_TO = 101;
