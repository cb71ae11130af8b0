export const ROLES = ['USER', 'MOD', 'ADMIN'] as const;
export type Role = (typeof ROLES)[number];

/** Who is asking, as of this request or event. */
export interface Viewer {
  id: string;
  role: Role;
  signInId: string;
}

export function hasRole(viewer: Viewer, role: Role): boolean {
  return ROLES.indexOf(viewer.role) >= ROLES.indexOf(role);
}

export function isAdmin(viewer: Viewer): boolean {
  return viewer.role === 'ADMIN';
}
