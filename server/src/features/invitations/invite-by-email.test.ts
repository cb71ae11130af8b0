import {
  createSession,
  SESSION_DETAILS,
  takeSeat,
  uniqueEmail,
  updateSession,
} from '../../../test/factories';
import { act, refusalOf, sessionOf, verifiedPlayer } from '../../../test/hosting';
import { useTestSite } from '../../../test/test-site';

const site = useTestSite();

async function hosted() {
  const host = await site.player();
  const gameSessionId = await createSession(host, { isPublic: false });
  const invite = (email: string) => act(host, 'inviteByEmail', { gameSessionId, email });
  const links = async () =>
    (await sessionOf(host, gameSessionId, 'invitationLinks { email url }')).invitationLinks;
  return { host, gameSessionId, invite, links };
}

test('each address of a pasted list is invited, and one bad entry stops them all', async () => {
  const { invite, links } = await hosted();
  for (const [email, messageKey] of [
    ['ann..b@example.com', 'emailInvalid'],
    ['ann@example.com, bob.example.com', 'emailEntryInvalid'],
  ])
    expect((await invite(email!)).userErrors).toMatchObject([{ field: 'email', messageKey }]);
  expect(await links()).toEqual([]);

  await invite('Ann Lee <ann@example.com>; bob@example.com\nANN@example.com');
  expect(await links()).toMatchObject([{ email: 'ann@example.com' }, { email: 'bob@example.com' }]);
  await site.settle();
  for (const email of ['ann@example.com', 'bob@example.com'])
    expect(await site.outbox.lettersTo(email)).toHaveLength(1);
});

test('the bell rings only for a verified address, and the host cannot tell', async () => {
  const { host, gameSessionId, invite, links } = await hosted();
  const [verified, unverified] = [await verifiedPlayer(site), await site.player()];
  await invite(`${verified.email} ${unverified.email}`);
  const { url } = (await links()).find(({ email }) => email === verified.email);
  const inbox = '{ notifications { nodes { kind url } } }';
  expect(await verified.ask(inbox)).toEqual({ nodes: [{ kind: 'INVITED', url }] });
  expect(await sessionOf(host, gameSessionId, 'invitedUsers { id }')).toEqual({ invitedUsers: [] });

  await site.settle();
  await updateSession(host, gameSessionId, { status: 'CANCELLED' });
  await site.settle();
  expect((await verified.ask(inbox)).nodes).toMatchObject([
    { kind: 'CANCELLED', url: null },
    { kind: 'INVITED' },
  ]);
  expect(await unverified.ask(inbox)).toEqual({ nodes: [] });
  expect(await site.outbox.lettersTo(verified.email)).toHaveLength(3);
});

test('a used link leads its own user to the session, and nobody else', async () => {
  const { host, gameSessionId, invite, links } = await hosted();
  const [player, other] = [await site.player(), await site.player()];
  await invite(player.email);
  const token = `${new URL((await links())[0].url).searchParams.get('token')}.`;
  const preview = `{ invitation(token: "${token}") { description gameSessionId } }`;
  const { description } = SESSION_DETAILS;
  expect(await site.visitor().ask(preview)).toEqual({ description, gameSessionId: null });
  expect(await refusalOf(player, 'acceptInvitation', { token })).toEqual([]);
  await takeSeat(player, gameSessionId);

  expect([await player.ask(preview), await other.ask(preview), await links()]).toEqual([
    { description, gameSessionId },
    null,
    [],
  ]);
  expect(await refusalOf(other, 'acceptInvitation', { token })).toEqual(['invitationGone']);

  await act(host, 'removePlayer', { gameSessionId, playerId: player.id });
  expect(await refusalOf(player, 'acceptInvitation', { token })).toEqual(['invitationGone']);
  const why = `{ gameSessionPermissions(id: "${gameSessionId}") { read { reason { messageKey } } } }`;
  expect((await player.ask(why)).read.reason).toEqual({ messageKey: 'removedFromSession' });
  expect((await other.ask(why)).read.reason).toEqual({ messageKey: 'sessionNotFound' });
});

test('moving a session again and again does not flood an invited stranger', async () => {
  const { host, gameSessionId, invite } = await hosted();
  const email = uniqueEmail();
  await invite(email);
  for (let day = 20; day < 27; day += 1) {
    await updateSession(host, gameSessionId, { localStart: `2099-03-${day}T19:00` });
    await site.settle();
  }
  expect(await site.outbox.lettersTo(email)).toHaveLength(6);
});
