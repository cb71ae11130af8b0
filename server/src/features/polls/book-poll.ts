import { Any, type EntityManager } from 'typeorm';
import { can, roleIn } from '../../../../rules/access/session-roles';
import { isRunByCampaign } from '../../../../rules/access/session-sharing';
import { PLAYER_LIMITS, SESSION_DEFAULTS } from '../../../../rules/game-sessions';
import { answerOf, canCome } from '../../../../rules/polls';
import { SERIES_LENGTH } from '../../../../rules/scheduling/series';
import { clamp } from '../../../../rules/sheet/counters';
import type { SignedInContext } from '../../platform/context';
import { pick } from '../../platform/pick';
import { invalid, Refusal } from '../../platform/refusal';
import { assertUnfinished, lockSession } from '../game-sessions/access/lock-game-session';
import { viewerCanOne } from '../game-sessions/access/role-conditions';
import {
  announceNewDates,
  insertSessions,
  sessionsCreatedByUser,
} from '../game-sessions/editing/create-game-session';
import { editSessions } from '../game-sessions/editing/edit-sessions';
import { planSessions } from '../game-sessions/editing/plan-sessions';
import { insertCampaign } from '../game-sessions/records/campaigns';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';
import { SeatEntity } from '../game-sessions/records/seat.entity';
import { SESSION_FIELD_NAMES } from '../game-sessions/records/session-fields';
import {
  readSessions,
  rereadSession,
  type SessionWithRoster,
} from '../game-sessions/records/session-with-roster';
import { campaignsLimit } from '../game-sessions/records/storage-limits';
import { seatParty } from '../game-sessions/roster/seat-party';
import { choosePlayerIds, lockPlayers, seatPlayer } from './choose-players';
import { tellOfPoll } from './news';
import { PollEntity, type PollDetails } from './poll.entity';
import type { BookPollInput } from './poll.type';
import {
  assertHostsPoll,
  lockPollOfOption,
  peopleIdsOf,
  publishPoll,
  type AnsweredOption,
  type FullPoll,
} from './read-polls';
import { keepAudience, withoutRemoved } from './replace-session';

interface Booking {
  context: SignedInContext;
  transaction: EntityManager;
  poll: FullPoll;
  option: AnsweredOption;
  input: BookPollInput;
}

/** A campaign's next session is like the last one that the viewer ran and its members could see. */
async function readLastDetails(
  { context, transaction }: Booking,
  campaignId: string,
): Promise<PollDetails> {
  const last = await transaction
    .createQueryBuilder(GameSessionEntity, 'game')
    .where({ campaignId })
    .andWhere(viewerCanOne(context.viewer, 'invite'), { viewerId: context.viewer.id })
    .andWhere('game.id IN (SELECT id FROM shared_sessions)')
    .orderBy('game.scheduledAt', 'DESC')
    .limit(1)
    .getOne();
  return last ? detailsOf(last) : {};
}

function detailsOf(session: GameSessionEntity): PollDetails {
  const {
    title: _title,
    scheduledAt: _start,
    timeZone: _zone,
    ...details
  } = pick(session, SESSION_FIELD_NAMES);
  return details;
}

function assertRoom(seats: number, players: string[]): void {
  if (players.length > seats) throw invalid('playerIds', 'tooManyCanCome', { max: seats });
}

async function startCampaign({ context, transaction, poll }: Booking): Promise<string> {
  const id = await insertCampaign(transaction, context.viewer.id, {
    name: poll.title,
    seating: 'FIXED_PARTY',
  });
  await campaignsLimit.assertWithinLimit(transaction, context.viewer.id);
  return id;
}

/** `cancelled` is the session that the new one replaces, if there is one. */
async function createSessions(booking: Booking, cancelled?: SessionWithRoster): Promise<string> {
  const { context, transaction, poll, option, input } = booking;
  const knownCampaignId =
    poll.campaignId ?? (cancelled && isRunByCampaign(cancelled) ? cancelled.campaignId : null);
  let usual = cancelled ? detailsOf(cancelled) : {};
  if (poll.campaignId) usual = await readLastDetails(booking, poll.campaignId);

  const chosenIds = await choosePlayerIds(transaction, poll, option, input.playerIds);
  const userIds = await withoutRemoved(transaction, chosenIds, knownCampaignId);
  const roomy = Math.min(PLAYER_LIMITS.max, Math.max(SESSION_DEFAULTS.maxPlayers, userIds.length));
  const details = { isPublic: false, maxPlayers: roomy, ...usual, ...poll.details };
  assertRoom(details.maxPlayers, userIds);
  const plan = planSessions({
    ...details,
    ...pick(poll, ['title', 'timeZone']),
    description: details.description || poll.title,
    scheduledAt: option.startsAt,
    series: input.series,
  });

  const players = await lockPlayers(transaction, { userIds, campaignId: knownCampaignId, option });
  const startsCampaign = input.startsCampaign && !input.series && !knownCampaignId;
  const campaignId = startsCampaign ? await startCampaign(booking) : knownCampaignId;
  const created = await insertSessions(context, transaction, plan, campaignId);
  const [{ id }] = created;
  if (cancelled) await keepAudience(transaction, cancelled, created);
  for (const player of players) await seatPlayer(transaction, id, player);

  // The rest of a fixed party is seated as usual, but an answer for this date has had its effect.
  const isSettled = (session: SessionWithRoster, userId: string): boolean =>
    session.id === id && answerOf(option, userId) !== undefined;
  const sessions = await readSessions(
    transaction,
    created.map((each) => each.id),
  );
  await seatParty(context, transaction, sessions, isSettled);
  await announceNewDates(context, transaction, created);
  return id;
}

/** Those who said that they can come are not asked again, and get a seat if they have none. */
async function moveSession(booking: Booking, id: string): Promise<string> {
  const { context, transaction, poll, option, input } = booking;
  if (input.series) throw invalid('series', 'invalid');
  const [seen] = await readSessions(transaction, [id]);
  if (seen?.status === 'CANCELLED') return createSessions(booking, seen);

  const chosenIds = await choosePlayerIds(transaction, poll, option, input.playerIds);
  const userIds = chosenIds.filter((userId) => input.playerIds ?? poll.askedIds.includes(userId));
  const players = await lockPlayers(transaction, {
    userIds,
    campaignId: seen?.campaignId ?? null,
    option,
  });
  const { session } = await lockSession(transaction, context.viewer, {
    id,
    capability: 'invite',
    purpose: 'booking',
  });
  assertUnfinished(session);
  for (const player of players) await seatPlayer(transaction, id, player);
  // Whoever was out on the old date may be able to come on the new one.
  const isOut = (_session: SessionWithRoster, userId: string): boolean =>
    answerOf(option, userId) === 'NO';
  await seatParty(context, transaction, [await rereadSession(transaction, id)], isOut);
  const sessions = [await rereadSession(transaction, id)];
  await editSessions(context, transaction, [{ sessions, edit: { scheduledAt: option.startsAt } }]);
  const comerIds = option.answers
    .filter(({ answer }) => canCome(answer))
    .map(({ userId }) => userId);
  const asked = { gameSessionId: id, playerId: Any(comerIds), reconfirmation: 'ASKED' } as const;
  await transaction.update(SeatEntity, asked, { reconfirmation: 'GIVEN' });
  return id;
}

/** Booking the same date again returns the same session, so two hosts or two taps make one. */
export async function bookPoll(
  context: SignedInContext,
  optionId: string,
  input: BookPollInput,
): Promise<SessionWithRoster> {
  const { db, viewer } = context;
  if ((input.playerIds?.length ?? 0) > PLAYER_LIMITS.max)
    throw invalid('playerIds', 'tooMany', { max: PLAYER_LIMITS.max });
  await sessionsCreatedByUser.consume(
    db,
    viewer.id,
    clamp(input.series?.count ?? 1, SERIES_LENGTH.max),
  );
  return db.transaction(async (transaction) => {
    const { poll, option } = await lockPollOfOption(transaction, viewer, optionId);
    assertHostsPoll(poll, viewer);
    const [booked] = await readSessions(
      transaction,
      poll.bookedSessionId ? [poll.bookedSessionId] : [],
    );
    if (booked && poll.bookedOptionId === optionId && can(viewer, 'see', booked)) return booked;
    // A poll whose session was deleted can be booked again.
    if (booked) throw new Refusal({ code: 'CONFLICT', messageKey: 'pollBooked' });
    if (option.startsAt <= new Date()) throw invalid('optionId', 'dateInPast');

    const booking = { context, transaction, poll, option, input };
    const id = await (poll.gameSessionId
      ? moveSession(booking, poll.gameSessionId)
      : createSessions(booking));
    await transaction.update(PollEntity, poll.id, {
      bookedOptionId: optionId,
      bookedSessionId: id,
      remindsAt: null,
    });
    await publishPoll(transaction, poll.id);

    const session = await rereadSession(transaction, id);
    const leftOutIds = peopleIdsOf(poll).filter((userId) => !roleIn(session, { id: userId }));
    await tellOfPoll(context, transaction, 'POLL_BOOKED', poll, leftOutIds);
    return session;
  });
}
