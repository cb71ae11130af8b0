// SQL conditions on roles, for lists. They use the alias `game` and the parameter `:viewerId`.
import {
  isHeldBy,
  rolesThatCan,
  type Capability,
  type SessionRole,
} from '../../../../../rules/access/session-roles';
import { isAdmin, type Viewer } from '../../../platform/viewer';

/** Inlines the roles, so that PostgreSQL skips the parts of `session_roles` for other roles. */
export function isOneOf(column: string, roles: readonly SessionRole[]): string {
  return `${column} IN (${roles.map((role) => `'${role}'`).join(', ')})`;
}

export function viewerHasRole(roles: readonly SessionRole[]): string {
  return `game.id IN (
    SELECT game_session_id FROM session_roles
    WHERE user_id = :viewerId AND ${isOneOf('role', roles)}
  )`;
}

/** Returns the SQL equivalent of `can`. */
export function viewerCan(viewer: Viewer, capability: Capability): string {
  if (isAdmin(viewer) && isHeldBy(capability, 'ADMIN')) return 'true';
  const hasRole = viewerHasRole(rolesThatCan(capability));
  return isHeldBy(capability, 'ANYONE_IF_PUBLIC') ? `(game.is_public OR ${hasRole})` : hasRole;
}
