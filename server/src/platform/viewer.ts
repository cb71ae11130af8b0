import { ROLES, type Role } from '../../../rules/roles';

/** Who is asking, as of this request or event. */
export interface Viewer {
  id: string;
  role: Role;
  /** The sign-in or API token that they came with. */
  credentialId: string;
}

export function hasRole(viewer: Viewer, role: Role): boolean {
  return ROLES.indexOf(viewer.role) >= ROLES.indexOf(role);
}

export function isAdmin(viewer: Pick<Viewer, 'role'>): boolean {
  return viewer.role === 'ADMIN';
}

const NOBODY = '00000000-0000-0000-0000-000000000000';

/** Signed in, and with no part in anything: the least that any user may see. */
export const STRANGER: Viewer = { id: NOBODY, role: 'USER', credentialId: NOBODY };
