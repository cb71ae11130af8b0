import type { GraphQLResolveInfo } from 'graphql';
import type { Role } from '../../../../rules/access/roles';
import type { SignedInContext } from '../../platform/context';
import type { JsonValue } from '../../platform/fast-paths/json-rows';
import { subfields } from '../../platform/graphql/subfields';
import { isAdmin } from '../../platform/viewer';
import type { UserEntity } from './user.entity';
import { loadUser } from './user.loaders';

/** All of a user that is open to everyone, and so all that most answers need. */
export type UserCard = Pick<UserEntity, 'id' | 'displayName' | 'role' | 'avatarId'>;

type StoredCard = [id: string, displayName: string, role: Role, avatarId: string | null];

function toCard([id, displayName, role, avatarId]: StoredCard): UserCard {
  return { id, displayName, role, avatarId };
}

/** Reads a card inside another row. */
export function userCardOf(userIdColumn: string): JsonValue {
  return {
    sql: `(SELECT ARRAY[id::text, display_name, role, avatar_id::text] FROM users WHERE id = ${userIdColumn})`,
    revive: (stored: StoredCard | null) => stored && toCard(stored),
  };
}

const FIELDS_ON_A_CARD = ['__typename', 'id', 'displayName', 'role', 'avatarUrl'];

/** Gives the card that is at hand, unless the query asks for more and this viewer may have it. */
export function showUser(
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
