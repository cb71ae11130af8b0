// Questions about roles as SQL, for lists. Each is about the session `game` and the user `:viewerId`.
import {
  isHeldBy,
  rolesThatCan,
  type Capability,
  type SessionRole,
} from '../../../../../rules/access/session-roles';
import { isAdmin, type Viewer } from '../../../platform/viewer';

/** Written into the statement, so that PostgreSQL leaves out the parts of the view for other roles. */
export function isOneOf(column: string, roles: readonly SessionRole[]): string {
  return `${column} IN (${roles.map((role) => `'${role}'`).join(', ')})`;
}

export function viewerHasRole(roles: readonly SessionRole[]): string {
  return `game.id IN (
    SELECT game_session_id FROM session_roles
    WHERE user_id = :viewerId AND ${isOneOf('role', roles)}
  )`;
}

/** The same answer as `can` gives. */
export function viewerCan(viewer: Viewer, capability: Capability): string {
  if (isAdmin(viewer) && isHeldBy(capability, 'ADMIN')) return 'true';
  const hasRole = viewerHasRole(rolesThatCan(capability));
  return isHeldBy(capability, 'ANYONE_IF_PUBLIC') ? `(game.is_public OR ${hasRole})` : hasRole;
}
