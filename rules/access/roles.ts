/** These are ordered from least to most privileged. */
export const ROLES = ['USER', 'MOD', 'ADMIN'] as const;
export type Role = (typeof ROLES)[number];
