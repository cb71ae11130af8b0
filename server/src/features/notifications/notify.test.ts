import { randomUUID } from 'node:crypto';
import type { Player } from '../../../test/factories';
import { useTestSite } from '../../../test/test-site';
import { createSchema } from '../../app/schema';
import { defineNotificationKind } from './notification-kind';
import { draftsOf, notify } from './notify';

interface Poll {
  id: string;
  question: string;
  voterIds: string[];
}

const action = { label: 'Open', url: 'https://example.com/poll' };
const withdrawn = new Set<string | null>();

// It is about no session, and this is all that declares it.
const pollClosed = defineNotificationKind<Poll, { question: string }>({
  name: 'POLL_CLOSED',
  description: 'A poll has closed.',
  audience: ({ voterIds }) => voterIds,
  detailsOf: ({ id, question }) => ({ subjectId: id, params: { question } }),
  mail: {
    setting: 'gameInvites',
    write: (_services, { subjectId, params }) =>
      Promise.resolve(
        withdrawn.has(subjectId) ? null : { subject: params.question, body: 'Closed.', action },
      ),
  },
});

const site = useTestSite();
// The schema that other suites share was built before the kind was declared.
site.schema = createSchema();

async function close(actor: Player, poll: Poll) {
  const { db, jobs } = site.server.services;
  await db.transaction((transaction) =>
    notify({ jobs, viewer: actor }, transaction, draftsOf(pollClosed, poll)),
  );
  await site.settle();
}

async function subjectsMailedTo({ email }: Player) {
  const letters = await site.outbox.lettersTo(email);
  return letters.map(({ subject }) => subject).filter((subject) => subject?.endsWith('?'));
}

test('a kind about anything reaches the bell and the mail of all but its actor', async () => {
  const [host, voter, unsubscribed] = [
    await site.player(),
    await site.player(),
    await site.player(),
  ];
  await site.sql('UPDATE users SET email_verified = true, game_invites = id <> $1', [
    unsubscribed.id,
  ]);
  const voterIds = [host.id, voter.id, unsubscribed.id];
  const stale = { id: randomUUID(), question: 'Friday?', voterIds };
  withdrawn.add(stale.id);

  await close(host, { id: randomUUID(), question: 'Thursday?', voterIds });
  await close(host, stale);

  const bell = '{ notifications { nodes { kind } } }';
  expect((await voter.ask(bell)).nodes).toEqual([{ kind: 'POLL_CLOSED' }, { kind: 'POLL_CLOSED' }]);
  expect((await host.ask(bell)).nodes).toEqual([]);
  expect(await subjectsMailedTo(voter)).toEqual(['Thursday?']);
  expect(await subjectsMailedTo(unsubscribed)).toEqual([]);
});
