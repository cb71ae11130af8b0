import type { EntityManager } from 'typeorm';
import { can, roleCan, type Capability } from '../../../../../rules/access/session-roles';
import { isFinished } from '../../../../../rules/game-sessions';
import { isUuid } from '../../../platform/ids';
import { Refusal } from '../../../platform/refusal';
import type { Viewer } from '../../../platform/viewer';
import { lockUser } from '../../accounts/user-rows';
import type { CharacterEntity } from '../../characters/character.entity';
import { lockOwnCharacter } from '../../characters/lock-own-character';
import { lockCharacters } from '../../characters/sheet/write-change';
import { SeatEntity } from '../records/seat.entity';
import { readSessions, type SessionWithRoster } from '../records/session-with-roster';
import { SESSION_NOT_FOUND } from './game-session.policy';

/**
 * The booking lock guards the details and roster of a session and of its series and campaign. The play
 * lock guards one session's messages, rolls and scene. The two do not block each other, so the
 * roster and status can change while the play lock is held.
 */
type Purpose = 'booking' | 'play';

export interface LockRequest {
  id: string;
  /** What the viewer must be able to do in the session. */
  capability: Capability;
  purpose: Purpose;
  /** The argument to name if the session is not found. */
  field?: string;
  /** Also locks one of the viewer's characters. If it is not theirs, the error names `field`. */
  ownCharacter?: { id: string; field: string };
  /** Also locks the characters that have a seat. */
  withParty?: boolean;
}

interface Locked<Request extends LockRequest> {
  session: SessionWithRoster;
  ownCharacter: Request['ownCharacter'] extends object
    ? CharacterEntity
    : CharacterEntity | undefined;
  party: CharacterEntity[];
}

/**
 * Takes a use case's locks, reads the session, and checks the viewer's access. Locks are always
 * taken in this order, so that two transactions cannot deadlock: user, characters, campaign, session.
 */
export async function lockSession<Request extends LockRequest>(
  transaction: EntityManager,
  viewer: Viewer,
  request: Request,
): Promise<Locked<Request>> {
  const { id, capability, purpose, field } = request;
  // Deleting an account takes no play lock, so it could miss a roll that the user is making.
  // Locking the user prevents that.
  if (purpose === 'play') await lockUser(transaction, viewer.id);
  const ownCharacter =
    request.ownCharacter && (await lockOwnCharacter(transaction, viewer, request.ownCharacter));
  const party = request.withParty ? await lockSeatedCharacters(transaction, id) : [];

  const ids = [id].filter(isUuid);
  if (purpose === 'play') await lockForPlay(transaction, ids);
  else await lockForBooking(transaction, ids);
  // Read in a separate statement, because one that waited for the lock would see the old roster.
  const [session] = await readSessions(transaction, ids);

  assertCan(viewer, capability, session, field);
  return { session, ownCharacter, party } as Locked<Request>;
}

/** Refuses a session that the viewer may not see in the same words as one that does not exist. */
export function assertCan(
  viewer: Viewer,
  capability: Capability,
  session: SessionWithRoster | undefined,
  field = 'gameSessionId',
): asserts session is SessionWithRoster {
  if (!session || !can(viewer, 'see', session)) throw new Refusal({ ...SESSION_NOT_FOUND, field });
  if (!can(viewer, capability, session)) {
    const messageKey = roleCan('PLAYER', capability) ? 'notMember' : 'notGameMaster';
    throw new Refusal({ code: 'FORBIDDEN', messageKey });
  }
}

export async function lockSeatedCharacters(
  transaction: EntityManager,
  gameSessionId: string,
): Promise<CharacterEntity[]> {
  if (!isUuid(gameSessionId)) return [];
  const seats = await transaction.findBy(SeatEntity, { gameSessionId });
  const characterIds = seats.flatMap(({ characterId }) => characterId ?? []);
  return lockCharacters(transaction, characterIds);
}

const IS_IN_SCOPE =
  'id = ANY($1) OR series_id = ANY(ARRAY(SELECT series_id FROM game_sessions WHERE id = ANY($1)))';

/**
 * Locks these sessions and the rest of their series, after their campaigns. Rows are locked in id
 * order, so that two transactions with several sessions in common cannot deadlock.
 */
export async function lockForBooking(transaction: EntityManager, ids: string[]): Promise<void> {
  const campaigns = await transaction.query<{ id: string }[]>(
    `SELECT id FROM campaigns
     WHERE id = ANY(ARRAY(SELECT campaign_id FROM game_sessions WHERE ${IS_IN_SCOPE}))
     ORDER BY id FOR NO KEY UPDATE`,
    [ids],
  );
  const [{ hasMissed }] = await transaction.query<[{ hasMissed: boolean | null }]>(
    `SELECT bool_or(campaign_id IS NOT NULL AND campaign_id <> ALL($2)) AS "hasMissed" FROM (
       SELECT campaign_id FROM game_sessions WHERE ${IS_IN_SCOPE} ORDER BY id FOR NO KEY UPDATE
     ) AS locked`,
    [ids, campaigns.map(({ id }) => id)],
  );
  // A session joined a campaign while this waited for it.
  if (hasMissed) await lockForBooking(transaction, ids);
}

/** Takes the play lock of the session whose `id` is in scope. */
export const PLAY_LOCK = "pg_advisory_xact_lock(hashtext('play'), hashtext(id::text))";

/** The row lock only prevents deletion. The advisory lock makes play actions run one at a time. */
async function lockForPlay(transaction: EntityManager, ids: string[]): Promise<void> {
  await transaction.query(
    `SELECT ${PLAY_LOCK}
     FROM (SELECT id FROM game_sessions WHERE id = ANY($1) FOR KEY SHARE) AS game`,
    [ids],
  );
}

/** Locks these sessions for booking, and reads them. The caller checks access. */
export async function lockSessions(
  transaction: EntityManager,
  ids: string[],
): Promise<SessionWithRoster[]> {
  await lockForBooking(transaction, ids);
  return readSessions(transaction, ids);
}

export function assertUnfinished(session: SessionWithRoster): void {
  if (isFinished(session.status))
    throw new Refusal({ code: 'SESSION_CLOSED', messageKey: 'sessionFinished' });
}
