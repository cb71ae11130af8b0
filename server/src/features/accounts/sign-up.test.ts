import { PASSWORD, uniqueEmail } from '../../../test/factories';
import { SIGN_IN, SIGN_UP, UPDATE_PROFILE, VIEWER } from '../../../test/operations';
import { useTestSite } from '../../../test/test-site';

const site = useTestSite();
const signUp = (email: string, password = PASSWORD) =>
  site.visitor().ask(SIGN_UP, { input: { email, password } });

test('signing up signs in, as a plain user named after the address', async () => {
  const client = site.visitor();
  const { user } = await client.ask(SIGN_UP, {
    input: { email: 'Zoë@example.com', password: PASSWORD },
  });
  expect(user).toMatchObject({ email: 'zoë@example.com', displayName: 'Zoë', role: 'USER' });
  expect(await client.ask(VIEWER)).toEqual(user);
});

test('"Ann@Example.com" and " ann@example.com" are one account', async () => {
  const { user } = await signUp('Ann@Example.com');
  expect((await signUp(' ann@example.com')).userErrors).toEqual([
    { code: 'EMAIL_IN_USE', field: 'email', message: 'This email is already in use.' },
  ]);
  const input = { email: ' ann@example.com', password: PASSWORD };
  expect((await site.visitor().ask(SIGN_IN, { input })).user.id).toBe(user.id);
});

test('a double click makes one account', async () => {
  const email = uniqueEmail();
  const answers = await Promise.all([signUp(email), signUp(email)]);
  expect(answers.flatMap(({ userErrors }) => userErrors)).toMatchObject([{ code: 'EMAIL_IN_USE' }]);
});

test.each([
  ['no-at-sign', PASSWORD, 'email', 'Enter a valid email address.'],
  ['a@example.com, b@example.com', PASSWORD, 'email', 'Enter a valid email address.'],
  ['a\0@example.com', PASSWORD, 'email', 'This text contains characters that cannot be stored.'],
  ['a@example.com', '12345', 'password', 'Password should be at least 6 characters.'],
  ['a@example.com', 'x'.repeat(257), 'password', 'Use at most 256 characters.'],
])(
  '%p with a given password is refused, naming the field',
  async (email, password, field, message) => {
    const before = await site.count('users');
    expect((await signUp(email, password)).userErrors).toEqual([
      { code: 'INVALID', field, message },
    ]);
    expect(await site.count('users')).toBe(before);
  },
);

test('the database holds an Argon2id hash and a hashed 256-bit token, never the secrets', async () => {
  const player = await site.player();
  const [stored] = await site.sql(
    'SELECT * FROM users JOIN sign_ins ON user_id = users.id WHERE users.id = $1',
    [player.id],
  );
  const token = player.cookie.split('=')[1]!;
  expect(stored?.password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect(Buffer.from(token, 'base64url')).toHaveLength(32);
  expect(JSON.stringify(stored)).not.toContain(token);
});

test('setting a display name confirms it, and a blank one is refused', async () => {
  const player = await site.player();
  const rename = (displayName) => player.ask(UPDATE_PROFILE, { input: { displayName } });

  expect((await rename(undefined)).user.displayNameConfirmed).toBe(false);
  expect((await rename('  ')).userErrors).toMatchObject([
    { code: 'INVALID', field: 'displayName' },
  ]);
  expect((await rename(null)).userErrors).toMatchObject([
    { code: 'INVALID', field: 'displayName' },
  ]);
  expect((await rename(' Moon ')).user).toMatchObject({
    displayName: 'Moon',
    displayNameConfirmed: true,
  });
});

test('a club of a hundred can sign up from one address, but not a flood', async () => {
  await site.sql('DELETE FROM throttles');
  const club = await Promise.all(Array.from({ length: 100 }, () => signUp(uniqueEmail())));
  expect(club.flatMap(({ userErrors }) => userErrors)).toEqual([]);

  await site.sql('UPDATE throttles SET points = 200');
  expect((await signUp(uniqueEmail())).userErrors).toMatchObject([{ code: 'RATE_LIMITED' }]);
});
