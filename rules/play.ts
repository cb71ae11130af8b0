// The numbers of play. The pages that teach the game print them from here.

/** What 1d8 + skill must reach. A natural 1 always fails. */
export const D8_TARGETS = { normal: 5, hard: 7, dire: 9 } as const;

/** The lowest face of a d6 that counts as a success. */
export const D6_SUCCESS_FACE = 5;
