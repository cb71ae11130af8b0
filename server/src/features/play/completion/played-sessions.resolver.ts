import { Ctx, Extensions, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { rolesThatCan } from '../../../../../rules/access/session-roles';
import type { SignedInContext } from '../../../platform/context';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { listLoader } from '../../../platform/loaders';
import { isAdmin } from '../../../platform/viewer';
import { Character } from '../../characters/character.type';
import { isOneOf } from '../../game-sessions/access/role-conditions';
import { SessionReference } from '../../game-sessions/series/series.type';

const MAX_LISTED = 50;

@ObjectType({ description: 'A session in which a character has or had a seat.' })
class CharacterSession extends SessionReference {
  @OptionalField(() => Int, 'What it gave the character.')
  experienceAwarded!: number | null;
}

type SessionRow = CharacterSession & {
  characterId: string;
  isPublic: boolean;
  /** The users whose role in that session lets them manage its sheets. */
  managerIds: string[];
};

const loadSessions = listLoader(
  (manager, characterIds) =>
    manager.query<SessionRow[]>(
      `SELECT seats.character_id AS "characterId", seats.experience_awarded AS "experienceAwarded",
              game.id, game.title, game.scheduled_at AS "scheduledAt", game.time_zone AS "timeZone",
              game.status, game.is_public AS "isPublic", ARRAY(
                SELECT user_id::text FROM session_roles
                WHERE game_session_id = game.id AND ${isOneOf('role', rolesThatCan('manageSheets'))}
              ) AS "managerIds"
       FROM seats JOIN game_sessions game ON game.id = seats.game_session_id
       WHERE seats.character_id = ANY($1) AND game.status IN ('ACTIVE', 'COMPLETED')
         AND seats.attendance IS DISTINCT FROM 'ABSENT'
       ORDER BY game.scheduled_at DESC`,
      [characterIds],
    ),
  (row) => row.characterId,
);

@Resolver(() => Character)
export class PlayedSessionsResolver {
  @Extensions({ maxLength: MAX_LISTED })
  @FieldResolver(() => [CharacterSession], {
    description:
      'The last 50 that it has played or is playing. Another game master is not told of private ones.',
  })
  async sessionsPlayed(
    @Ctx() context: SignedInContext,
    @Root() { id, ownerId }: Character,
  ): Promise<CharacterSession[]> {
    const { viewer } = context;
    const seesAll = ownerId === viewer.id || isAdmin(viewer);
    return (await loadSessions(context, id))
      .filter((row) => seesAll || row.isPublic || row.managerIds.includes(viewer.id))
      .slice(0, MAX_LISTED);
  }
}
