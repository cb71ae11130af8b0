import http from 'node:http';
import { createSession, PASSWORD, uniqueEmail, type Player } from '../../../../test/factories';
import { act, refusalOf } from '../../../../test/hosting';
import {
  CHANGE_EMAIL,
  CHANGE_PASSWORD,
  REQUEST_RESET,
  RESET_PASSWORD,
  ROSTER_CHANGED,
  SIGN_IN,
  VIEWER,
} from '../../../../test/operations';
import { linkIn } from '../../../../test/outbox';
import { useTestSite } from '../../../../test/test-site';
import { guessesByAddress } from '../check-password';
import { hashPassword } from '../secrets';

const site = useTestSite();
const NEW_PASSWORD = 'a new password';
const EXPIRED = { user: null, userErrors: [{ code: 'INVALID', field: 'token' }] };

let player: Player;
beforeEach(async () => {
  player = await site.player();
});

const signIn = (password: string, client = site.visitor()) =>
  client.ask(SIGN_IN, { input: { email: player.email, password } });
const reset = (token, password = NEW_PASSWORD) =>
  site.visitor().ask(RESET_PASSWORD, { input: { token, password } });

async function mailedToken() {
  await site.visitor().ask(REQUEST_RESET, { email: player.email.toUpperCase() });
  await site.settle();
  return site.outbox.tokenFor(player.email, 'Reset');
}

describe('resetting', () => {
  test('sets the password, proves the address, and ends every sign-in and socket', async () => {
    const watcher = player.watch(ROSTER_CHANGED, { id: await createSession(player) });
    await watcher.next();

    expect((await reset(await mailedToken())).user).toEqual({ id: player.id, emailVerified: true });
    expect(await watcher.ending()).toMatchObject({ closed: 4403 });
    expect(await player.ask(VIEWER)).toBeNull();
    expect((await signIn(PASSWORD)).user).toBeNull();
    expect((await signIn(NEW_PASSWORD)).user).toEqual({ id: player.id });
  });

  test('answers an unknown address as it does a known one, and mails it nothing', async () => {
    const email = uniqueEmail();
    const answer = await site.visitor().ask(REQUEST_RESET, { email });
    expect(answer).toEqual(await site.visitor().ask(REQUEST_RESET, { email: player.email }));
    await site.settle();
    expect(await site.outbox.lettersTo(email)).toEqual([]);
  });

  test('stores the token nowhere, not even in the queue', async () => {
    const token = await mailedToken();
    const stored = [
      await site.sql('SELECT * FROM link_tokens'),
      await site.sql('SELECT * FROM pgboss.job'),
    ];
    expect(token).toHaveLength(43);
    expect(JSON.stringify([stored, site.logLines])).not.toContain(token);
  });

  test('works once, even for two requests at once, and voids the other links', async () => {
    const [older, newer] = [await mailedToken(), await mailedToken()];
    const answers = await Promise.all([reset(newer), reset(newer)]);
    expect(answers.filter(({ user }) => user)).toHaveLength(1);
    expect(await reset(older)).toMatchObject(EXPIRED);
  });

  test('a weak password does not use the link up, but an hour does', async () => {
    const token = await mailedToken();
    expect((await reset(token, 'short')).userErrors).toMatchObject([{ field: 'password' }]);
    expect(
      await site.count(`link_tokens WHERE user_id = '${player.id}' AND purpose = 'RESET_PASSWORD'`),
    ).toBe(1);
    await site.sql("UPDATE link_tokens SET expires_at = expires_at - interval '61 minutes'");
    expect(await reset(token)).toMatchObject(EXPIRED);
  });

  test('takes neither a verification link nor one sent to a former address', async () => {
    expect(await reset(await site.outbox.tokenFor(player.email, 'Verify'))).toMatchObject(EXPIRED);
    const token = await mailedToken();
    await player.ask(CHANGE_EMAIL, { input: { email: uniqueEmail(), currentPassword: PASSWORD } });
    expect(await reset(token)).toMatchObject(EXPIRED);
  });

  test("builds the link on the site's own address, whatever the Host header says", async () => {
    await new Promise((resolve) => {
      const headers = {
        host: 'elsewhere.example',
        'x-forwarded-host': 'elsewhere.example',
        'content-type': 'application/json',
      };
      http
        .request(`${site.url}/graphql`, { method: 'POST', headers }, (response) =>
          response.resume().on('end', resolve),
        )
        .end(JSON.stringify({ query: REQUEST_RESET, variables: { email: player.email } }));
    });
    expect(linkIn(await site.outbox.waitFor(player.email, 'Reset')).origin).toBe(site.server.url);
  });

  test('cannot be used to flood a mailbox', async () => {
    const request = () => site.visitor().ask(REQUEST_RESET, { email: player.email });
    const answers = await Promise.all(Array.from({ length: 7 }, request));
    expect(answers.flatMap(({ userErrors }) => userErrors)).toMatchObject(
      Array(2).fill({ code: 'RATE_LIMITED' }),
    );
  });
});

describe('changing', () => {
  const change = (currentPassword) =>
    player.ask(CHANGE_PASSWORD, { input: { currentPassword, password: NEW_PASSWORD } });

  test('keeps this device signed in under a new token, ends the rest, and says so by mail', async () => {
    const phone = site.visitor();
    await signIn(PASSWORD, phone);
    const oldToken = site.visitor({ cookie: player.cookie });
    const resetToken = await mailedToken();

    expect((await change(PASSWORD)).userErrors).toEqual([]);
    expect(await player.ask(VIEWER)).toMatchObject({ id: player.id });
    expect([await phone.ask(VIEWER), await oldToken.ask(VIEWER)]).toEqual([null, null]);
    expect(await reset(resetToken)).toMatchObject(EXPIRED);
    expect((await site.outbox.waitFor(player.email, 'password was changed')).text).toContain(
      'signed out',
    );
  });

  test('asks for the current password, and throttles guesses at it', async () => {
    expect((await change(null)).userErrors).toMatchObject([
      { code: 'INVALID', field: 'currentPassword' },
    ]);
    for (let guess = 0; guess < 9; guess += 1) await change('not it');
    expect((await change(PASSWORD)).userErrors).toMatchObject([{ code: 'RATE_LIMITED' }]);
  });

  test('an account without a password can add one only just after signing in', async () => {
    await site.sql('UPDATE users SET password_hash = NULL WHERE id = $1', [player.id]);
    await site.sql("UPDATE sign_ins SET created_at = now() - interval '11 minutes'");
    expect((await change(null)).userErrors).toMatchObject([{ code: 'FORBIDDEN' }]);
    await site.sql('UPDATE sign_ins SET created_at = now()');
    expect((await change(null)).userErrors).toEqual([]);
  });
});

test.each([
  '123456',
  'Password1',
  ' qwerty ',
  'aaaaaaaa',
  '654321',
  'abcdefg',
  'ababab',
  '      ',
  '１２３４５６',
])('the common password %j is refused wherever one is chosen', async (password) => {
  const player = await site.player();
  const attempts = [
    refusalOf(site.visitor(), 'signUp', { input: { email: `new-${player.email}`, password } }),
    refusalOf(player, 'changePassword', { input: { currentPassword: PASSWORD, password } }),
    refusalOf(site.visitor(), 'resetPassword', { input: { token: 'any', password } }),
  ];
  expect(await Promise.all(attempts)).toEqual(Array(3).fill(['passwordCommon']));
});

test("an account's own address is refused as its password, and the reset link survives", async () => {
  const player = await site.player();
  const password = player.email.toUpperCase();
  await act(site.visitor(), 'requestPasswordReset', { email: player.email });
  const token = await site.outbox.tokenFor(player.email, 'Reset');
  const newcomer = { email: `new-${player.email}`, password: `new-${password}` };
  expect([
    await refusalOf(site.visitor(), 'signUp', { input: newcomer }),
    await refusalOf(player, 'changePassword', { input: { currentPassword: PASSWORD, password } }),
    await refusalOf(site.visitor(), 'resetPassword', { input: { token, password } }),
  ]).toEqual(Array(3).fill(['passwordIsAddress']));

  const input = { token, password: 'k7!dpy' };
  expect(await refusalOf(site.visitor(), 'resetPassword', { input })).toEqual([]);
});

test('six uncommon characters are enough, and a stored common password still signs in', async () => {
  const player = await site.player();
  const change = { currentPassword: PASSWORD, password: 'k7!dpy' };
  expect(await refusalOf(player, 'changePassword', { input: change })).toEqual([]);

  const stored = [await hashPassword('123456'), player.id];
  await site.sql('UPDATE users SET password_hash = $1 WHERE id = $2', stored);
  const input = { email: player.email, password: '123456' };
  expect(await refusalOf(site.visitor(), 'signIn', { input })).toEqual([]);
});

test('a valid reset link works after its network address has used up its guesses', async () => {
  const { email } = await site.player();
  const { db } = site.server.services;
  await site.visitor().ask(REQUEST_RESET, { email });
  const token = await site.outbox.tokenFor(email, 'Reset');
  await guessesByAddress.reset(db, '127.0.0.1');
  await guessesByAddress.consume(db, '127.0.0.1', guessesByAddress.allowance.attempts);

  const signIn = { input: { email, password: PASSWORD } };
  expect(await refusalOf(site.visitor(), 'signIn', signIn)).toEqual(['rateLimited']);
  const reset = { input: { token, password: 'a new password' } };
  expect(await refusalOf(site.visitor(), 'resetPassword', reset)).toEqual([]);
  await guessesByAddress.reset(db, '127.0.0.1');
});
