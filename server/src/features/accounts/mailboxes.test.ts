import { PASSWORD, signUp, uniqueEmail } from '../../../test/factories';
import { act, refusalOf } from '../../../test/hosting';
import { linkIn } from '../../../test/outbox';
import { useTestSite } from '../../../test/test-site';
import { MailboxesAndFormerNames1798693201000 } from '../../migrations/1798693201000-mailboxes-and-former-names';

const site = useTestSite();

const signIn = (email: string, password = PASSWORD) =>
  act(site.visitor(), 'signIn', { input: { email, password } }, 'user { id }');

test('an address is one mailbox however it is spelt', async () => {
  const { id } = await signUp(site.url, '\u202aAnn@xn--bcher-kva.example\u202c');
  for (const email of [
    'ann@bücher.example',
    'ANN@BU\u0308CHER.example',
    'Ann <ann@xn--bcher-kva.example>',
  ]) {
    expect((await signIn(email)).user).toEqual({ id });
    expect(
      await refusalOf(site.visitor(), 'signUp', { input: { email, password: PASSWORD } }),
    ).toEqual(['emailInUse']);
  }
});

test('two accounts from before, at one mailbox, both sign in and both get a reset link', async () => {
  const [plain, twin] = [
    await signUp(site.url, 'bo@bücher.example'),
    await signUp(site.url, uniqueEmail(), 'another long phrase'),
  ];
  const migration = new MailboxesAndFormerNames1798693201000();
  await site.server.services.db.transaction(async (transaction) => {
    await migration.down(transaction.queryRunner!);
    await transaction.query("UPDATE users SET email = 'bo@xn--bcher-kva.example' WHERE id = $1", [
      twin.id,
    ]);
    await migration.up(transaction.queryRunner!);
  });

  for (const email of ['bo@bücher.example', 'bo@xn--bcher-kva.example']) {
    expect((await signIn(email)).user).toEqual({ id: plain.id });
    expect((await signIn(email, 'another long phrase')).user).toEqual({ id: twin.id });
  }
  await act(site.visitor(), 'requestPasswordReset', { email: 'bo@bücher.example' });
  await site.settle();
  expect(
    await site.count(
      `link_tokens WHERE purpose = 'RESET_PASSWORD' AND user_id IN ('${plain.id}', '${twin.id}')`,
    ),
  ).toBe(2);
});

test('changing to the same address is refused, and mails nobody', async () => {
  const player = await site.player();
  const input = { email: player.email.toUpperCase(), currentPassword: PASSWORD };
  expect(await refusalOf(player, 'changeEmail', { input })).toEqual(['emailUnchanged']);
  await site.settle();
  expect(await site.outbox.lettersTo(player.email)).toHaveLength(1);
});

test('a verification link says whose it is, works with a full stop, and says when it is done', async () => {
  const [player, other] = [await site.player(), await site.player()];
  const token = await site.outbox.tokenFor(player.email, 'Verify');
  expect(await refusalOf(other, 'verifyEmail', { token })).toEqual(['linkForOtherAccount']);
  expect(await refusalOf(player, 'verifyEmail', { token: `${token}.` })).toEqual([]);
  expect(await refusalOf(player, 'verifyEmail', { token })).toEqual(['alreadyVerified']);
});

test('a reset link carries a path on this site, and can be checked before use', async () => {
  const { email } = await site.player();
  const visitor = site.visitor();
  expect(
    await refusalOf(visitor, 'requestPasswordReset', { email, returnPath: '//example.org' }),
  ).toEqual(['invalid']);
  await act(visitor, 'requestPasswordReset', { email, returnPath: '/invitation?token=a' });
  const { searchParams } = linkIn(await site.outbox.waitFor(email, 'Reset'));
  expect(searchParams.get('next')).toBe('/invitation?token=a');

  const token = searchParams.get('token');
  const isValid = () => visitor.ask(`{ isResetLinkValid(token: "${token}") }`);
  expect(await isValid()).toBe(true);
  await act(visitor, 'resetPassword', { input: { token, password: 'a brand new phrase' } });
  expect(await isValid()).toBe(false);
});
