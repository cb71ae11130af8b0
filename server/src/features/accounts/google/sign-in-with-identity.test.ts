import { randomUUID } from 'node:crypto';
import { uniqueEmail } from '../../../../test/factories';
import { REQUEST_RESET, RESET_PASSWORD } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';
import { Loaders } from '../../../platform/loaders';
import { signInWithIdentity, type ProvenIdentity } from './sign-in-with-identity';

const site = useTestSite();

function identityOf(claims: Partial<ProvenIdentity>): ProvenIdentity {
  return {
    issuer: 'https://id.example',
    subject: randomUUID(),
    email: uniqueEmail(),
    emailVerified: true,
    name: 'Moon',
    ...claims,
  };
}

function signIn(identity: ProvenIdentity) {
  const { services } = site.server;
  const client = { address: '127.0.0.1', userAgent: undefined, setSignInToken: () => undefined };
  return signInWithIdentity(
    { ...services, requestId: '', client, viewer: null, loaders: new Loaders(services.db) },
    identity,
    {},
  );
}

test('a person is their issuer and subject, whatever their address becomes', async () => {
  const identity = identityOf({});
  const user = await signIn(identity);
  expect(user).toMatchObject({
    email: identity.email,
    emailVerified: true,
    displayName: 'Moon',
    role: 'USER',
  });
  expect((await signIn({ ...identity, email: uniqueEmail() })).id).toBe(user.id);
  expect(
    (await signIn({ ...identity, email: uniqueEmail(), issuer: 'https://other.example' })).id,
  ).not.toBe(user.id);
});

test.each([
  [true, true, true],
  [true, false, false],
  [false, true, false],
])(
  'ours verified: %s, theirs verified: %s; linked by address: %s',
  async (ours, theirs, isLinked) => {
    const { id, email } = await site.player();
    await site.sql('UPDATE users SET email_verified = $1 WHERE id = $2', [ours, id]);
    const outcome = await signIn(
      identityOf({ email: email.toUpperCase(), emailVerified: theirs }),
    ).then(
      (user) => user.id,
      (refusal) => refusal.problems[0].messageKey,
    );
    expect(outcome).toBe(isLinked ? id : 'googleEmailTaken');
  },
);

test('a missing name falls back to the address, and a missing address is refused', async () => {
  expect(
    (await signIn(identityOf({ email: 'slim@example.com', name: undefined }))).displayName,
  ).toBe('slim');
  await expect(signIn(identityOf({ email: undefined }))).rejects.toThrow('Google did not confirm');
});

test("someone who claimed an unproven address loses the account to the address's owner", async () => {
  const email = uniqueEmail();
  const squatter = identityOf({ email, emailVerified: false });
  await signIn(squatter);

  await site.visitor().ask(REQUEST_RESET, { email });
  const token = await site.outbox.tokenFor(email, 'Reset');
  await site.visitor().ask(RESET_PASSWORD, { input: { token, password: 'the real owner' } });
  await expect(signIn(squatter)).rejects.toThrow('already has this email');
});
