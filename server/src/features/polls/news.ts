import type { EntityManager } from 'typeorm';
import type { Services } from '../../platform/context';
import { draftsOf, notify } from '../notifications/notify';
import { definePlainKind } from '../notifications/plain-kind';
import {
  hasAnswered,
  isAllowed,
  isOpen,
  peopleIdsOf,
  readPolls,
  type FullPoll,
} from './read-polls';

const POLLS_AT_A_TIME = 50;

function definePollKind(
  name: Parameters<typeof definePlainKind>[0],
  description: string,
  isStillTrue: (poll: FullPoll, userId: string) => boolean,
): ReturnType<typeof definePlainKind> {
  return definePlainKind(name, {
    description,
    pathOf: (id) => `/polls/${id}`,
    setting: 'gameInvites',
    async isStillTrue({ db }, id, user) {
      const [poll] = await readPolls(db.manager, [id]);
      return poll !== undefined && isAllowed(poll, user.id) && isStillTrue(poll, user.id);
    },
  });
}

const awaitsAnswer = (poll: FullPoll, userId: string): boolean =>
  isOpen(poll) && !hasAnswered(poll, userId);

const KINDS = {
  POLL_OPENED: definePollKind(
    'POLL_OPENED',
    'They are asked which dates they can make.',
    awaitsAnswer,
  ),
  POLL_REMINDER: definePollKind('POLL_REMINDER', 'They have yet to answer a poll.', awaitsAnswer),
  POLL_ANSWERED: definePollKind(
    'POLL_ANSWERED',
    'Everyone has answered their poll.',
    (poll) => !poll.bookedOptionId,
  ),
  POLL_BOOKED: definePollKind(
    'POLL_BOOKED',
    'A poll that they answered was booked without a seat for them.',
    () => true,
  ),
};

export async function tellOfPoll(
  actor: Parameters<typeof notify>[0],
  transaction: EntityManager,
  kind: keyof typeof KINDS,
  { id: subjectId, title }: FullPoll,
  userIds: string[],
): Promise<void> {
  await notify(actor, transaction, draftsOf(KINDS[kind], { subjectId, title, userIds }));
}

/** Marking a poll and notifying are one transaction, so that its reminder goes once. */
export async function sendPollReminders({ db, jobs }: Services): Promise<void> {
  await db.transaction(async (transaction) => {
    const [due] = await transaction.query<[{ id: string }[]]>(
      `UPDATE polls SET reminds_at = NULL WHERE id IN (
         SELECT id FROM polls WHERE reminds_at <= now() LIMIT ${POLLS_AT_A_TIME} FOR NO KEY UPDATE SKIP LOCKED
       ) RETURNING id`,
    );
    for (const poll of await readPolls(
      transaction,
      due.map(({ id }) => id),
    )) {
      const lateIds = peopleIdsOf(poll).filter(
        (id) => !poll.hostIds.includes(id) && awaitsAnswer(poll, id),
      );
      await tellOfPoll(
        { jobs, viewer: { id: poll.creatorId } },
        transaction,
        'POLL_REMINDER',
        poll,
        lateIds,
      );
    }
  });
}
