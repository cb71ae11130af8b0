import { signUp, type Player } from '../../../../test/factories';
import { act, refusalOf } from '../../../../test/hosting';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
const PREVIEW =
  'query ($text: String!) { previewInvitationList(text: $text) { headingLines entries { line email status } } }';
let admin: Player;
beforeAll(async () => {
  admin = await site.player('ADMIN');
  await signUp(site.url, 'known@example.com');
});

const preview = (text: string) => admin.ask(PREVIEW, { text });
const statusesOf = async (text: string) =>
  (await preview(text)).entries.map(({ status }) => status);

test.each([
  ['a clean list', 'ann@example.com\nknown@example.com\nann@example.com\n'],
  ['a pasted To line', '"Lee, Ann" <ann@example.com>, known@example.com; ANN@example.com'],
  [
    'pasted cells',
    'Name\tEmail\nLee, Ann\tann@example.com\nK\tknown@example.com\nA\tann@example.com',
  ],
  [
    'Google Sheets',
    'Name,Email\r\n"Lee, Ann",ann@example.com\r\nK,known@example.com\r\nA,ann@example.com',
  ],
  [
    'Excel in German',
    '\uFEFFsep=;\r\nMitglieder 2026;;\r\n;;\r\nName;E-Mail-Adresse;Beitrag\r\nLee, Ann;Ann@Example.com;1,50\r\n;;\r\nK;KNOWN@EXAMPLE.COM ;2,00\r\nA;ann@example.com;\r\n;;\r\n',
  ],
  [
    'Numbers, with a title',
    'Mailing list\nName,Contact\n"Ann\nLee",mailto:ann@example.com\nK,known@example.com\n\nA,ann@example.com\n',
  ],
  ['old Mac line ends', 'EMAIL\rann@example.com\rknown@example.com\rann@example.com'],
  [
    'other addresses beside it',
    "Parent's email,Email,Social\np@example.com,ann@example.com,@ann\n,known@example.com,\n,ann@example.com,",
  ],
  ['no heading', 'Ann,ann@example.com,@ann\nK,known@example.com,\nA,ann@example.com,'],
  [
    'an inch mark',
    'Name,Courriel\nAnn 5" tall,ann@example.com\nK,known@example.com\nA,ann@example.com',
  ],
])('%s gives the same preview', async (_name, text) => {
  expect((await preview(text)).entries).toMatchObject([
    { email: 'ann@example.com', status: 'NEW' },
    { email: 'known@example.com', status: 'KNOWN' },
    { email: 'ann@example.com', status: 'REPEATED' },
  ]);
});

test('every line that cannot be used is named, even the first', async () => {
  expect(
    await preview(
      'Name,Email\nAnn,ann.example.com\n"Two\nLines",b@example.com\n\nCy,\nDi,di@example',
    ),
  ).toEqual({
    headingLines: [1],
    entries: [
      { line: 2, email: null, status: 'UNREADABLE' },
      { line: 3, email: 'b@example.com', status: 'NEW' },
      { line: 6, email: null, status: 'NO_ADDRESS' },
      { line: 7, email: null, status: 'UNREADABLE' },
    ],
  });
});

const addresses = (count: number, domain: string) =>
  Array.from({ length: count }, (_, n) => `p${n}@${domain}`).join('\n');

test.each([
  [
    'Name,Email\nA,a@example.com\n"B,b@example.com\nC,c@example.com',
    'Line 3 opens a quotation mark',
  ],
  [
    'Title\nHome mail,Work mail\na@example.com,b@example.com',
    'Line 2 names several columns with addresses: Home mail, Work mail',
  ],
  [addresses(1001, 'example.com'), 'at most 1000 entries'],
  [`${'\n'.repeat(2000)}a@example.com`, 'at most 2000 lines'],
  ['a'.repeat(500_001), 'at most 500000 characters'],
])('list %# is refused with its cause', async (text, cause) => {
  expect((await admin.send(PREVIEW, { text })).errors![0]!.message).toContain(cause);
});

test('new addresses are mailed once and get no account, and one that unsubscribes is left alone', async () => {
  const text = 'new@example.com\nknown@example.com\nNEW@example.com\nbroken@';
  const users = await site.count('users');
  expect(await refusalOf(admin, 'inviteList', { text, expectedCount: 2 })).toEqual([
    'matchesChanged',
  ]);
  const twice = await Promise.all(
    [1, 2].map(() =>
      refusalOf(admin, 'inviteList', { text, expectedCount: 1, note: 'From the club.' }),
    ),
  );
  expect(twice.flat()).toEqual(['matchesChanged']);
  await site.settle();

  const [letter, ...more] = await site.outbox.lettersTo('new@example.com');
  expect([more, await site.count('users')]).toEqual([[], users]);
  expect(letter!.text).toMatch(/From the club\.[^]*\/signup/);
  expect(await statusesOf(text)).toEqual(['INVITED', 'KNOWN', 'REPEATED', 'UNREADABLE']);
  expect(await site.sql("SELECT after FROM audit_entries WHERE kind = 'INVITATION_LIST'")).toEqual([
    { after: { recipients: 1, text: 'From the club.' } },
  ]);

  await site.sql("UPDATE unsubscribe_keys SET invited_at = invited_at - interval '8 days'");
  expect(await statusesOf('new@example.com')).toEqual(['NEW']);
  const token = /unsubscribe\?token=([\w-]+)/.exec(letter!.text!)![1];
  await act(site.visitor(), 'unsubscribe', { token, setting: 'gameInvites' });
  expect(await statusesOf('new@example.com')).toEqual(['UNSUBSCRIBED']);
});

test("the day's limit is kept to the address", async () => {
  await site.sql(
    'INSERT INTO unsubscribe_keys (address_hash, invited_at) SELECT n, now() FROM generate_series(1, 1998) AS n',
  );
  const invite = (count: number) =>
    refusalOf(admin, 'inviteList', {
      text: addresses(count, 'late.example.com'),
      expectedCount: count,
    });
  expect([await invite(3), await invite(2)]).toEqual([['tooManyInvitedToday'], []]);
});
