/** A notice at the bottom of the screen goes away after this long. */
export const NOTICE_MS = 8000;
