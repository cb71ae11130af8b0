import {
  createSession,
  signUp,
  takeSeat,
  uniqueEmail,
  updateSession,
  type Player,
} from '../../../../test/factories';
import {
  act,
  arrive,
  invitationToken,
  refusalOf,
  seriesIds,
  sessionOf,
} from '../../../../test/hosting';
import { linkIn } from '../../../../test/outbox';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
let id: string;
beforeEach(async () => {
  host = await site.player();
  id = await createSession(host, { isPublic: false, series: { frequency: 'WEEKLY', count: 2 } });
});

const sees = async (client: Player, session = id) =>
  (await sessionOf(client, session, 'id')) !== null;
const preview = (token: string) =>
  site.visitor().ask('query ($token: String!) { invitation(token: $token) { title } }', { token });

test('a link admits to a private series until it is revoked, and only its host can see it', async () => {
  const [early, late, admin] = [
    await site.player(),
    await site.player(),
    await site.player('ADMIN'),
  ];
  const token = await invitationToken(host, id);
  expect(await preview(token)).toEqual({ title: 'Chains on the Hill Road' });
  expect(await sees(early)).toBe(false);

  await act(early, 'acceptInvitation', { token });
  expect(await sees(early, (await seriesIds(host, id))[1])).toBe(true);
  expect(
    (await early.ask('{ gameSessions(filter: { viewerIsInvitedOrWaiting: true }) { totalCount } }'))
      .totalCount,
  ).toBe(2);
  expect(await arrive(early, id)).toBe('SEATED');
  for (const other of [early, admin])
    expect(await sessionOf(other, id, 'invitationLinks { url }')).toEqual({ invitationLinks: [] });
  expect(await refusalOf(early, 'createInvitationLink', { gameSessionId: id })).toEqual([
    'notGameMaster',
  ]);

  const [{ id: linkId }] = (await sessionOf(host, id, 'invitationLinks { id }')).invitationLinks;
  await act(host, 'revokeInvitationLink', { gameSessionId: id, linkId });
  expect(await refusalOf(late, 'acceptInvitation', { token })).toEqual(['invitationGone']);
  expect([await preview(token), await preview('\0'), await sees(late), await sees(early)]).toEqual([
    null,
    null,
    false,
    true,
  ]);
});

test("a finished session's link no longer works", async () => {
  const token = await invitationToken(host, id);
  await updateSession(host, id, { status: 'COMPLETED' });
  expect(await preview(token)).toBeNull();
  expect(await refusalOf(await site.player(), 'acceptInvitation', { token })).toEqual([
    'invitationGone',
  ]);
});

test('the link does not let a barred player back in', async () => {
  const [player, token] = [await site.player(), await invitationToken(host, id)];
  await act(player, 'acceptInvitation', { token });
  await takeSeat(player, id);
  await act(host, 'removePlayer', {
    gameSessionId: id,
    playerId: player.id,
    bar: true,
    andFollowing: true,
  });
  expect(await refusalOf(player, 'acceptInvitation', { token })).toEqual(['barred']);
  expect(
    (await player.ask('{ gameSessions(filter: { isPublic: false }) { totalCount } }')).totalCount,
  ).toBe(0);
});

test('only people one has played with can be invited by name, and it can be taken back', async () => {
  const [player, earlier] = [await site.player(), await createSession(host)];
  await takeSeat(player, earlier);
  const invitation = { gameSessionId: id, userId: player.id };
  expect(await refusalOf(host, 'invitePlayer', invitation)).toEqual(['notCompanion']);

  await updateSession(host, earlier, { status: 'COMPLETED' });
  expect(await host.ask('{ companions { id } }')).toEqual([{ id: player.id }]);
  await act(host, 'invitePlayer', invitation);
  expect(linkIn(await site.outbox.waitFor(player.email, 'An invitation')).pathname).toBe(
    `/sessions/${id}`,
  );
  expect(await sees(player)).toBe(true);
  await act(host, 'removeGuest', invitation);
  expect(await sees(player)).toBe(false);
});

test('a mailed invitation admits once, by its token and never by the address', async () => {
  const email = uniqueEmail();
  await act(host, 'inviteByEmail', { gameSessionId: id, email: ` ${email.toUpperCase()}` });
  const token = await site.outbox.tokenFor(email, 'An invitation');
  const [squatter, invitee] = [await signUp(site.url, email), await site.player()];
  expect(await sees(squatter)).toBe(false);

  expect(await refusalOf(invitee, 'acceptInvitation', { token })).toEqual([]);
  expect(await refusalOf(squatter, 'acceptInvitation', { token })).toEqual(['invitationGone']);
});

test('an address without an account can refuse all further invitations', async () => {
  const email = uniqueEmail();
  await act(host, 'inviteByEmail', { gameSessionId: id, email });
  const { text } = await site.outbox.waitFor(email, 'An invitation');
  await fetch(/http\S+unsubscribe\S+/.exec(text!)![0], { method: 'POST' });

  expect(await refusalOf(host, 'inviteByEmail', { gameSessionId: id, email })).toEqual([]);
  await site.settle();
  expect(await site.outbox.lettersTo(email)).toHaveLength(1);
});

test('invitations are limited for one recipient, and for a sender', async () => {
  const invite = (email: string) => refusalOf(host, 'inviteByEmail', { gameSessionId: id, email });
  const answers: string[] = [];
  for (let count = 0; count < 6; count += 1) answers.push(...(await invite('same@example.com')));
  expect(answers).toEqual(['rateLimited']);
  for (let count = 0; count < 46; count += 1) answers.push(...(await invite(uniqueEmail())));
  expect(answers).toEqual(['rateLimited', 'rateLimited']);
});
