import { PASSWORD } from '../../../test/factories';
import { REQUEST_RESET, RESET_PASSWORD, SIGN_IN } from '../../../test/operations';
import { useTestSite } from '../../../test/test-site';
import { emailAddress, existingEmail } from './credentials';

const site = useTestSite();
const verdictsOn = (email: string) => ({
  canBeStored: emailAddress.safeParse(email).success,
  canSignIn: existingEmail.safeParse(email).success,
});

test.each([
  "o'brien+games@my-club.co.uk",
  'a#b/c=d?e{f}|~@163.com',
  'zoe\u0308@straße.de',
  '𠮷田@example.jp',
  '用户@例子.广告',
  'अजय@डाटा.भारत',
  'علي@مثال.مصر',
  'ann@xn--e1afmkfd.xn--p1ai',
  'ann@club.internal',
])('%s is an address', (email) => {
  expect(verdictsOn(email)).toEqual({ canBeStored: true, canSignIn: true });
});

test.each(['ann', 'ann@example', 'a b@example.com', 'ann@example。com'])(
  '%j is not an address',
  (email) => {
    expect(verdictsOn(email)).toEqual({ canBeStored: false, canSignIn: false });
  },
);

test.each([
  'a..b@example.com',
  'ann@-example.com',
  'ann@10.0.0.1',
  `${'a'.repeat(65)}@example.com`,
])('%s breaks the standard, so only an existing account can use it', (email) => {
  expect(verdictsOn(email)).toEqual({ canBeStored: false, canSignIn: true });
});

test('someone whose stored address breaks the standard can sign in and reset the password', async () => {
  const { id } = await site.player();
  const email = 'ann@old-.example.com';
  await site.sql('UPDATE users SET email = $1 WHERE id = $2', [email, id]);
  const signIn = (password) => site.visitor().ask(SIGN_IN, { input: { email, password } });
  expect((await signIn(PASSWORD)).user.id).toBe(id);

  await site.visitor().ask(REQUEST_RESET, { email });
  await site.settle();
  const token = await site.outbox.tokenFor(email, 'Reset');
  await site.visitor().ask(RESET_PASSWORD, { input: { token, password: 'a new password' } });
  expect((await signIn('a new password')).user.id).toBe(id);
});
