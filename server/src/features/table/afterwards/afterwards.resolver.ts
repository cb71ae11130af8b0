import {
  Arg,
  Ctx,
  Extensions,
  Field,
  FieldResolver,
  ID,
  InputType,
  Int,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { respond } from '../../../platform/graphql/payload';
import { listLoader } from '../../../platform/loaders';
import { isAdmin } from '../../../platform/viewer';
import { Character } from '../../characters/character.type';
import { isMember } from '../../game-sessions/game-session.policy';
import { GameSession, type GameSessionPayload } from '../../game-sessions/game-session.type';
import type { SeatedSession } from '../../game-sessions/seated-session';
import { SessionReference } from '../../game-sessions/series/series.type';
import { SessionIdArg, SessionMutation } from '../../game-sessions/session-mutation';
import { completeSession } from './complete-session';

const MAX_LISTED = 50;

@InputType({ description: 'Experience for the character in one seat.' })
class AwardInput {
  @Field(() => ID, { description: "The seat's id." })
  seatId!: string;

  @Field(() => Int, { description: 'From 0 to 5000.' })
  experience!: number;
}

@InputType({ description: 'How a session ended.' })
class CompleteGameSessionInput {
  @OptionalField(() => String, 'What happened, as plain text. Omitted, it is kept.')
  recap?: string | null;

  @Field(() => [AwardInput], {
    defaultValue: [],
    description: 'A seat that has had its award is skipped.',
  })
  awards!: AwardInput[];
}

@ObjectType({ description: 'A session in which a character has or had a seat.' })
class CharacterSession extends SessionReference {
  @OptionalField(() => Int, 'What it gave the character.')
  experienceAwarded!: number | null;
}

type SessionRow = CharacterSession & {
  characterId: string;
  isPublic: boolean;
  gameMasterId: string | null;
};

const loadSessions = listLoader(
  (manager, characterIds) =>
    manager.query<SessionRow[]>(
      `SELECT seats.character_id AS "characterId", seats.experience_awarded AS "experienceAwarded",
              game.id, game.title, game.scheduled_at AS "scheduledAt", game.time_zone AS "timeZone",
              game.status, game.is_public AS "isPublic", game.game_master_id AS "gameMasterId"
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
      .filter((row) => seesAll || row.isPublic || row.gameMasterId === viewer.id)
      .slice(0, MAX_LISTED);
  }
}

@Resolver(() => GameSession)
export class AfterwardsResolver {
  @FieldResolver(() => String, {
    nullable: true,
    description: 'What happened; may be empty. Null except for its members and admins.',
  })
  recap(@Ctx() { viewer }: SignedInContext, @Root() session: SeatedSession): string | null {
    return isMember(session, viewer) || isAdmin(viewer) ? session.recap : null;
  }

  @SessionMutation(
    'Completes a session, with a recap and experience. Each seat is awarded once, however often this is sent. For its game master.',
  )
  completeGameSession(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Arg('input', () => CompleteGameSessionInput, { description: 'The recap and awards.' })
    input: CompleteGameSessionInput,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', completeSession(context, id, input));
  }
}
