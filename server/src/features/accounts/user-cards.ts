import type { GraphQLResolveInfo } from 'graphql';
import type { Role } from '../../../../rules/access/roles';
import type { SignedInContext } from '../../platform/context';
import type { JsonValue } from '../../platform/fast-paths/json-rows';
import { subfields } from '../../platform/graphql/subfields';
import { isAdmin } from '../../platform/viewer';
import type { UserEntity } from './user.entity';
import { loadUser } from './user.loaders';

/** The fields of a user that everyone may see. Most responses need no others. */
export type UserCard = Pick<UserEntity, 'id' | 'displayName' | 'role' | 'avatarId'>;

type StoredCard = [id: string, displayName: string, role: Role, avatarId: string | null];

function toCard([id, displayName, role, avatarId]: StoredCard): UserCard {
  return { id, displayName, role, avatarId };
}

/** Returns the SQL that reads a user's card within another row, and a function to parse it. */
export function userCardOf(userIdColumn: string): JsonValue {
  return {
    sql: `(SELECT ARRAY[id::text, display_name, role, avatar_id::text] FROM users WHERE id = ${userIdColumn})`,
    revive: (stored: StoredCard | null) => stored && toCard(stored),
  };
}

const FIELDS_ON_A_CARD = ['__typename', 'id', 'displayName', 'role', 'avatarUrl'];

/**
 * Returns the card if it is enough. Loads the whole user if the card is missing, or if the query
 * asks for other fields and the viewer may see them.
 */
export function cardOrFullUser(
  context: SignedInContext,
  info: GraphQLResolveInfo,
  id: string | null,
  card: UserCard | null | undefined,
): UserCard | Promise<UserCard | null> | null {
  if (id === null) return null;
  const maySeeMore = id === context.viewer.id || isAdmin(context.viewer);
  const needsMore =
    maySeeMore &&
    subfields(info, info.fieldNodes).some(({ name }) => !FIELDS_ON_A_CARD.includes(name.value));
  return card?.id === id && !needsMore ? card : loadUser(context, id);
}
