import { eventually } from '../../../../test/eventually';
import { createSession, PASSWORD, takeSeat, type Player } from '../../../../test/factories';
import { act, refusalOf, verifiedPlayer } from '../../../../test/hosting';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let admin: Player;
beforeAll(async () => {
  admin = await site.player('ADMIN');
});

const bellOf = async (player: Player) =>
  (
    await player.ask(
      '{ notifications { nodes { kind text url sessionTitle gameSessionId reason } } }',
    )
  ).nodes;

async function messagesIn(player: Player) {
  return (await bellOf(player)).filter(({ kind }) => kind === 'ADMIN_MESSAGE');
}

async function mailTo({ email }: Player, subject: string) {
  return (await site.outbox.lettersTo(email)).filter((letter) => letter.subject!.includes(subject));
}

test('each person gets it once, as their own settings say, and sees no other address', async () => {
  const [reader, quiet, suspended] = [
    await verifiedPlayer(site),
    await verifiedPlayer(site),
    await verifiedPlayer(site),
  ];
  const unverified = await site.player();
  await act(quiet, 'updateSettings', { input: { messageNotifications: false } });
  await act(admin, 'setUserSuspended', { userId: suspended.id, isSuspended: true });
  const filter = { id: [reader, quiet, suspended, unverified, admin].map(({ id }) => id) };
  const letter = {
    subject: 'We <b>miss</b> you',
    body: 'Come back {{name}} $t(mail.footer) <script>',
  };

  expect(
    await admin.ask(
      'query ($filter: UserRowFilter!) { audienceOfUsers(filter: $filter) { peopleCount suspendedCount mailCount noticeCount } }',
      { filter },
    ),
  ).toEqual({ peopleCount: 5, suspendedCount: 1, mailCount: 1, noticeCount: 2 });
  expect(await refusalOf(admin, 'messageUsers', { filter, expectedCount: 4, ...letter })).toEqual([
    'matchesChanged',
  ]);
  const { outcome } = await act(
    admin,
    'messageUsers',
    { filter, expectedCount: 5, ...letter },
    'outcome { matchedCount changedCount messageId }',
  );
  expect(outcome).toMatchObject({ matchedCount: 5, changedCount: 4 });
  await site.settle();

  const text = `${letter.subject}\n\n${letter.body}`;
  for (const person of [reader, quiet, unverified, admin])
    expect(await messagesIn(person)).toMatchObject([
      { text, url: null, sessionTitle: null, gameSessionId: null },
    ]);
  const [mail, ...more] = await mailTo(reader, 'miss');
  expect([
    more,
    await mailTo(quiet, 'miss'),
    await mailTo(suspended, 'miss'),
    await mailTo(unverified, 'miss'),
  ]).toEqual([[], [], [], []]);
  expect(await mailTo(unverified, 'There is news')).toHaveLength(1);
  expect(mail!.text).toContain(letter.body);
  expect(mail!.text).toMatch(/unsubscribe\?token=.*setting=messageNotifications/);
  expect(mail!.html).not.toContain('<script>');
  expect(JSON.stringify(mail!.headerLines).match(/player-\w+@example\.com/g)).toEqual([
    reader.email,
  ]);

  const sent = await admin.ask(
    `{ bulkMessages(id: "${outcome.messageId}") { nodes { progress { recipientCount notifiedCount doneCount } } } }`,
  );
  expect(sent.nodes).toEqual([{ progress: { recipientCount: 4, notifiedCount: 4, doneCount: 4 } }]);
  expect(
    await site.sql("SELECT admin_id, after FROM audit_entries WHERE kind = 'BULK_MESSAGE'"),
  ).toEqual([
    { admin_id: admin.id, after: { subject: letter.subject, text: letter.body, recipients: 4 } },
  ]);
});

test('someone with several seats gets one message, however often it is sent, and a cancellation carries its reason', async () => {
  const [host, player] = [await site.player(), await verifiedPlayer(site)];
  const id = [await createSession(host), await createSession(host)];
  for (const each of id) await takeSeat(player, each);
  const letter = { subject: 'Room change', body: 'Upstairs.' };

  expect(
    await refusalOf(admin, 'messageSeats', {
      filter: { gameSessionId: id },
      expectedCount: 1,
      ...letter,
    }),
  ).toEqual([]);
  expect(
    await refusalOf(admin, 'messageGameSessions', { filter: { id }, expectedCount: 2, ...letter }),
  ).toEqual([]);
  expect(
    await refusalOf(admin, 'messageGameSessions', { filter: { id }, expectedCount: 2, ...letter }),
  ).toEqual(['nobodyLeftToMessage']);
  expect([(await messagesIn(player)).length, (await messagesIn(host)).length]).toEqual([1, 1]);

  await act(admin, 'bulkCancelGameSessions', {
    filter: { id },
    expectedCount: 2,
    reason: 'The hall is flooded.',
  });
  expect((await bellOf(player))[0]).toMatchObject({
    kind: 'CANCELLED',
    text: expect.stringMatching(/cancelled.*flooded/),
  });
  expect((await site.outbox.waitFor(player.email, 'Cancelled')).text).toContain(
    'The hall is flooded.',
  );
});

test('a long delivery survives a restart and a deleted account, with a short queue', async () => {
  const leaver = await site.player();
  await site.sql("UPDATE users SET location = 'Crowd' WHERE id = $1", [leaver.id]);
  await site.sql(`INSERT INTO users (email, display_name, location, email_notifications)
    SELECT n || '@crowd.example', 'C', 'Crowd', false FROM generate_series(1, 230) AS n`);
  const filter = { location: { equals: 'Crowd' } };
  const { outcome } = await act(
    admin,
    'messageUsers',
    { filter, expectedCount: 231, subject: 'Long', body: 'Hello' },
    'outcome { messageId }',
  );
  await act(leaver, 'deleteAccount', { input: { currentPassword: PASSWORD } });
  await site.restart();
  admin.url = site.url;

  await eventually(async () => {
    expect(
      await site.count("pgboss.job WHERE name = 'bulkMail' AND state < 'completed'"),
    ).toBeLessThan(30);
    expect(
      await site.count(
        `bulk_message_recipients WHERE message_id = '${outcome.messageId}' AND stage = 'DONE'`,
      ),
    ).toBe(230);
  });
  expect(await site.count(`notifications WHERE subject_id = '${outcome.messageId}'`)).toBe(230);
});

test('too many people, or a blank message, is refused and nothing is stored', async () => {
  await site.sql(
    "INSERT INTO users (email, display_name) SELECT n || '@throng.example', 'T' FROM generate_series(1, 10001) AS n",
  );
  const before = await site.count('bulk_messages');
  const send = (changes: object) =>
    refusalOf(admin, 'messageUsers', {
      filter: { search: '@throng' },
      expectedCount: 10_001,
      subject: 'A',
      body: 'B',
      ...changes,
    });
  expect(await send({})).toEqual(['tooManyRecipients']);
  expect(await send({ expectedCount: 10_000 })).toEqual(['tooManyRecipients']);
  expect(await send({ subject: ' ', body: '\u200b' })).toEqual(['required', 'required']);
  expect(await send({ subject: 'A\nBcc: x@example.com' })).toEqual(['unsupportedCharacters']);
  expect(await site.count('bulk_messages')).toBe(before);
});
