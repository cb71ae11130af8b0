/** From least to most. */
export const ROLES = ['USER', 'MOD', 'ADMIN'] as const;
export type Role = (typeof ROLES)[number];
