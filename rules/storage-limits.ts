/** The most that one account can store. What was stored before a limit existed is kept. */
export const STORAGE_LIMITS = {
  /** Of one character's text. It is above the largest file that can be imported. */
  characterMegabytes: 5,
  allCharactersMegabytes: 20,
  hostedSessions: 5000,
  /** Seats and places in line together. */
  seats: 5000,
  messages: 50_000,
  allMessagesMegabytes: 20,
  rolls: 100_000,
  /** Other people cause these, so the oldest make way and nothing is refused. */
  notifications: 1000,
} as const;

export const HISTORY_LIMITS = {
  /** Entries in one sheet's history. */
  changes: 200,
  /** Of the notes, the inventory and the abilities: how many changes of each can be undone. */
  versions: 5,
  /** Fewer are kept where they would take more than this, but always the latest. */
  versionsKilobytes: 256,
} as const;

export const BYTES_PER_MEGABYTE = 1_000_000;
