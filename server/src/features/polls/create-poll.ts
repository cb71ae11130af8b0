import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { SESSION_DEFAULTS } from '../../../../rules/game-sessions';
import { POLL_LIMITS, reminderTime } from '../../../../rules/polls';
import { YEAR_LIMITS } from '../../../../rules/scheduling/schedule';
import { STORAGE_LIMITS } from '../../../../rules/storage-limits';
import type { Services, SignedInContext } from '../../platform/context';
import { invalid } from '../../platform/refusal';
import { StorageLimit } from '../../platform/storage-limit';
import { Throttle } from '../../platform/throttle/throttle';
import { between, listOf, overlay, parseInput, withMessage } from '../../platform/validation';
import type { Viewer } from '../../platform/viewer';
import { confirmDisplayName } from '../accounts/profile/update-profile';
import { assertNotEnded, lockCampaign } from '../game-sessions/access/campaign-access';
import { assertUnfinished, lockSession } from '../game-sessions/access/lock-game-session';
import type { UpdateGameSessionInput } from '../game-sessions/editing/game-session.inputs';
import { assertLevelRange, sessionDetails } from '../game-sessions/editing/session-details';
import { publishSessionUpdates } from '../game-sessions/records/roster-changes';
import { unlinkNotifications } from '../notifications/notify';
import { tellOfPoll } from './news';
import { PollOptionEntity } from './poll-option.entity';
import { PollEntity, type PollDetails } from './poll.entity';
import type { CreatePollInput } from './poll.type';
import { assertHostsPoll, lockPoll, publishPoll, type FullPoll } from './read-polls';

const pollsCreatedByUser = new Throttle('create-poll', { attempts: 30, minutes: 60 });

const pollsLimit = new StorageLimit({
  max: STORAGE_LIMITS.polls,
  messageKey: 'tooManyPolls',
  usage: 'SELECT count(*) AS used FROM polls WHERE creator_id = $1',
});

export const futureDate = z
  .date()
  .refine((date) => date > new Date(), withMessage('dateInPast'))
  .refine(
    (date) => date.getUTCFullYear() <= YEAR_LIMITS.max,
    withMessage('startOutOfRange', YEAR_LIMITS),
  );

const pollSchema = z.object({
  title: sessionDetails.shape.title,
  timeZone: sessionDetails.shape.timeZone,
  options: listOf(futureDate, POLL_LIMITS.options).refine(
    (list) => list.length > 0,
    withMessage('datesNeeded'),
  ),
  closesAt: futureDate.nullish(),
  groupSize: between({ min: 1, max: POLL_LIMITS.people }).nullish(),
});

const detailsSchema = sessionDetails
  .omit({ title: true, scheduledAt: true, localStart: true, timeZone: true })
  .partial()
  .strict();

function parseDetails(input: UpdateGameSessionInput | null | undefined): PollDetails {
  const given = Object.entries(input ?? {}).filter(([, value]) => value !== undefined);
  const details = parseInput(detailsSchema, Object.fromEntries(given));
  assertLevelRange(overlay({ ...SESSION_DEFAULTS }, details));
  return details;
}

export async function createPoll(
  context: SignedInContext,
  { campaignId = null, gameSessionId = null, session, ...input }: CreatePollInput,
): Promise<FullPoll> {
  const { db, viewer } = context;
  if (campaignId !== null && gameSessionId !== null)
    throw invalid('gameSessionId', 'sessionOrCampaign');
  const { options, ...values } = parseInput(pollSchema, input);
  const details = parseDetails(session);
  const times = [...new Set(options.map((date) => date.getTime()))];
  await pollsCreatedByUser.consume(db, viewer.id);

  return db.transaction(async (transaction) => {
    await confirmDisplayName(transaction, viewer.id);
    if (campaignId !== null)
      assertNotEnded(await lockCampaign(transaction, viewer, campaignId, 'host'));
    if (gameSessionId !== null) await assertMovable(transaction, viewer, gameSessionId);

    const id = randomUUID();
    const end = new Date(Math.min(...times, values.closesAt?.getTime() ?? Infinity));
    const remindsAt = reminderTime(new Date(), end);
    const subject = { campaignId, gameSessionId };
    await transaction.insert(PollEntity, {
      ...values,
      ...subject,
      id,
      details,
      remindsAt,
      creatorId: viewer.id,
    });
    await transaction.insert(
      PollOptionEntity,
      times.map((time) => ({ pollId: id, startsAt: new Date(time) })),
    );
    await pollsLimit.assertWithinLimit(transaction, viewer.id);
    const poll = await publishPoll(transaction, id);
    await tellOfPoll(context, transaction, 'POLL_OPENED', poll, poll.askedIds);
    return poll;
  });
}

async function assertMovable(
  transaction: EntityManager,
  viewer: Viewer,
  id: string,
): Promise<void> {
  const { session } = await lockSession(transaction, viewer, {
    id,
    capability: 'invite',
    purpose: 'booking',
  });
  if (session.status === 'COMPLETED') assertUnfinished(session);
  await publishSessionUpdates(transaction, [session]);
}

export function deletePoll({ db, viewer }: SignedInContext, id: string): Promise<string> {
  return db.transaction(async (transaction) => {
    assertHostsPoll(await lockPoll(transaction, viewer, id), viewer);
    await publishPoll(transaction, id);
    await transaction.delete(PollEntity, id);
    await unlinkNotifications(transaction, [id]);
    return id;
  });
}

export async function deleteOldPolls({ db }: Services): Promise<void> {
  await db.query(
    `DELETE FROM polls WHERE NOT EXISTS (
       SELECT FROM poll_options
       WHERE poll_id = polls.id AND starts_at > now() - interval '${POLL_LIMITS.daysKept} days'
     )`,
  );
}
