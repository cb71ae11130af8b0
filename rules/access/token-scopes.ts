export const TOKEN_SCOPES = ['READ', 'WRITE', 'ADMIN', 'BACKUP'] as const;
export type TokenScope = (typeof TOKEN_SCOPES)[number];

/** These count only while the token's owner is an admin. */
export const ADMIN_SCOPES: readonly TokenScope[] = ['ADMIN', 'BACKUP'];

export const TOKEN_DAYS = { default: 90, min: 1, max: 3650 } as const;
