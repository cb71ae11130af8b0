import { PASSWORD, uniqueEmail, type Player } from '../../../../test/factories';
import { CHANGE_EMAIL, SIGN_IN, VERIFY_EMAIL } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
const EXPIRED = { user: null, userErrors: [{ field: 'token' }] };

let player: Player;
let token: string | null;
beforeEach(async () => {
  player = await site.player();
  token = await site.outbox.tokenFor(player.email, 'Verify');
});

const change = (email: string, currentPassword = PASSWORD) =>
  player.ask(CHANGE_EMAIL, { input: { email, currentPassword } });

test("the link verifies its own account, once, and another's sign-in does not use it up", async () => {
  expect(await (await site.player()).ask(VERIFY_EMAIL, { token })).toMatchObject(EXPIRED);
  expect((await player.ask(VERIFY_EMAIL, { token })).user).toEqual({ emailVerified: true });
  expect(await player.ask(VERIFY_EMAIL, { token })).toMatchObject(EXPIRED);
});

test('after a day the link is dead, and a new one can be asked for', async () => {
  await site.sql("UPDATE link_tokens SET expires_at = expires_at - interval '25 hours'");
  expect(await player.ask(VERIFY_EMAIL, { token })).toMatchObject(EXPIRED);

  await player.ask('mutation { requestEmailVerification { userErrors { code } } }');
  await site.settle();
  token = await site.outbox.tokenFor(player.email, 'Verify');
  expect((await player.ask(VERIFY_EMAIL, { token })).userErrors).toEqual([]);
});

test('a new address is unverified and signs in, and the old one is told', async () => {
  await player.ask(VERIFY_EMAIL, { token });
  const email = uniqueEmail();
  expect((await change(` ${email.toUpperCase()}`)).user).toEqual({ email, emailVerified: false });

  expect((await site.outbox.waitFor(player.email, 'address was changed')).text).toContain(email);
  expect(await site.outbox.tokenFor(email, 'Verify')).not.toBe(token);
  expect(
    (await site.visitor().ask(SIGN_IN, { input: { email, password: PASSWORD } })).user,
  ).toEqual({ id: player.id });
});

test("the old address's link cannot verify the new address", async () => {
  await change(uniqueEmail());
  expect(await player.ask(VERIFY_EMAIL, { token })).toMatchObject(EXPIRED);
});

test('a wrong password or a taken address changes nothing and mails nobody', async () => {
  const other = await site.player();
  expect((await change(uniqueEmail(), 'not it')).userErrors).toMatchObject([
    { field: 'currentPassword' },
  ]);
  expect((await change(other.email)).userErrors).toMatchObject([
    { code: 'EMAIL_IN_USE', field: 'email' },
  ]);
  await site.settle();
  expect(await site.outbox.lettersTo(player.email)).toHaveLength(1);
});
