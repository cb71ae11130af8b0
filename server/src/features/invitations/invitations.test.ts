import {
  createSession,
  signUp,
  takeSeat,
  uniqueEmail,
  updateSession,
  type Player,
} from '../../../test/factories';
import {
  act,
  arrive,
  invitationToken,
  refusalOf,
  seriesIds,
  sessionOf,
} from '../../../test/hosting';
import { linkIn } from '../../../test/outbox';
import { useTestSite } from '../../../test/test-site';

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
  ).toBe(1);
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

test.each(['COMPLETED', 'CANCELLED'])("a series' link outlives a %s first date", async (status) => {
  const [token, late] = [await invitationToken(host, id), await site.player()];
  const [, nextWeek] = await seriesIds(host, id);
  await updateSession(host, id, { status });
  await act(late, 'acceptInvitation', { token });
  expect(await arrive(late, nextWeek)).toBe('SEATED');
});

test("a finished single session's link no longer works", async () => {
  const singleId = await createSession(host, { isPublic: false });
  const token = await invitationToken(host, singleId);
  await updateSession(host, singleId, { status: 'COMPLETED' });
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

describe('after a removal', () => {
  let player: Player;
  let token: string;
  let nextWeek: string;
  const accept = (given: string) => refusalOf(player, 'acceptInvitation', { token: given });
  const remove = (gameSessionId: string, andFollowing = true) =>
    act(host, 'removePlayer', { gameSessionId, playerId: player.id, andFollowing });

  async function mailedToken(email: string): Promise<string> {
    const selection = 'gameSession { invitationLinks { url email } }';
    const { gameSession } = await act(
      host,
      'inviteByEmail',
      { gameSessionId: id, email },
      selection,
    );
    const { url } = gameSession.invitationLinks.find((link) => link.email === email);
    return new URL(url).searchParams.get('token')!;
  }

  beforeEach(async () => {
    [player, token] = [await site.player(), await invitationToken(host, id)];
    nextWeek = (await seriesIds(host, id))[1]!;
    await accept(token);
    await takeSeat(player, id);
  });

  test('no earlier link of the series admits that player, even after a restart, and each still admits others', async () => {
    const tokens = [await mailedToken(player.email), token, await invitationToken(host, nextWeek)];
    await remove(id);
    await site.restart();
    for (const client of [host, player]) client.url = site.url;

    const other = await site.player();
    for (const each of tokens) {
      expect(await player.ask(`{ invitation(token: "${each}") { title } }`)).toBeNull();
      expect(await accept(each)).toEqual(['invitationGone']);
      expect(await refusalOf(other, 'acceptInvitation', { token: each })).toEqual([]);
    }
    expect([await sees(player), await sees(player, nextWeek)]).toEqual([false, false]);
  });

  test('from one later date, the link keeps the first date and does not bring the other back', async () => {
    await takeSeat(player, nextWeek);
    await remove(nextWeek, false);
    expect(await accept(token)).toEqual([]);
    expect([await sees(player), await sees(player, nextWeek)]).toEqual([true, false]);
  });

  test('that takes back an invitation, or whose bar is lifted, the link stays shut', async () => {
    const guest = { gameSessionId: id, userId: player.id };
    await act(host, 'removePlayer', { gameSessionId: id, playerId: player.id, bar: true });
    await act(host, 'removeGuest', guest);
    expect(await accept(token)).toEqual(['invitationGone']);

    player = await site.player();
    await accept(token);
    await act(host, 'removeGuest', { ...guest, userId: player.id });
    expect(await accept(token)).toEqual(['invitationGone']);
  });

  test('the host can invite them back by name, by mail or with a fresh link, until the next removal', async () => {
    const oldMailed = await mailedToken(player.email);
    await remove(id);
    expect(await sessionOf(host, id, 'removedUsers { id }')).toEqual({
      removedUsers: [{ id: player.id }],
    });
    expect(await refusalOf(host, 'invitePlayer', { gameSessionId: id, userId: player.id })).toEqual(
      [],
    );
    expect(await sessionOf(host, id, 'removedUsers { id }')).toEqual({ removedUsers: [] });
    expect(await arrive(player, id)).toBe('SEATED');

    await remove(id);
    const newMailed = await mailedToken(player.email);
    expect([await accept(oldMailed), await accept(newMailed)]).toEqual([['invitationGone'], []]);
    expect(await arrive(player, id)).toBe('SEATED');

    await remove(id);
    const [{ id: linkId }] = (await sessionOf(host, id, 'invitationLinks { id }')).invitationLinks;
    await act(host, 'revokeInvitationLink', { gameSessionId: id, linkId });
    const fresh = await invitationToken(host, id);
    expect(await accept(fresh)).toEqual([]);
    expect(await arrive(player, id)).toBe('SEATED');

    await remove(id);
    expect(await accept(fresh)).toEqual(['invitationGone']);
  });
});
