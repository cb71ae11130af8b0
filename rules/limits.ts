/** The longest text each field takes, in Unicode code points. */
export const MAX_LENGTH = {
  email: 254,
  password: 256,
  displayName: 60,
  characterName: 80,
  sessionTitle: 150,
  sessionDescription: 10_000,
  sessionLocation: 300,
  search: 200,
} as const;

/** The operator can raise this, never lower it. */
export const MIN_PASSWORD_LENGTH = 6;

export const MAX_CHARACTERS_PER_USER = 100;

export function lengthOf(text: string): number {
  return Array.from(text).length;
}
