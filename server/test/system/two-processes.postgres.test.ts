import { SET_SUSPENDED } from '../admin-operations';
import { ApiClient } from '../api-client';
import { eventually } from '../eventually';
import { createSession, PASSWORD, signUp, takeSeat } from '../factories';
import { CHANGE_PASSWORD, LEAVE, ROSTER_CHANGED, SIGN_IN, SIGN_OUT } from '../operations';
import { Outbox } from '../outbox';
import { administer } from '../test-database';
import { useTwoProcesses, via } from '../two-processes';

const pair = useTwoProcesses();

test('two processes starting together on an empty database migrate and seed it once', async () => {
  expect(await new ApiClient(pair.west).ask('{ classes { id } }')).toHaveLength(11);
});

test('a suspension on one process closes the sockets on the other', async () => {
  const [admin, player] = [await pair.newAdmin(pair.east), await signUp(pair.west)];
  const watcher = player.watch(ROSTER_CHANGED, { id: await createSession(player) });
  await watcher.next();
  await admin.ask(SET_SUSPENDED, { userId: player.id, isSuspended: true });
  expect(await watcher.ending()).toMatchObject({ closed: 4403 });
});

test('a join on one process reaches a subscriber on the other', async () => {
  const [host, player] = [await signUp(pair.east), await signUp(pair.west)];
  const id = await createSession(host);
  const watcher = host.watch(ROSTER_CHANGED, { id });
  await watcher.next();

  await takeSeat(player, id);
  expect(await watcher.next()).toMatchObject({ kind: 'JOINED', player: { id: player.id } });

  await via(pair.west, host).ask(SIGN_OUT);
  expect(await watcher.ending()).toMatchObject({ closed: 4403 });
});

test('a password change on one process closes the sockets of other devices on the other', async () => {
  const laptop = await signUp(pair.east);
  const phone = new ApiClient(pair.west);
  await phone.ask(SIGN_IN, { input: { email: laptop.email, password: PASSWORD } });
  const watcher = phone.watch(ROSTER_CHANGED, { id: await createSession(laptop) });
  await watcher.next();

  await laptop.ask(CHANGE_PASSWORD, {
    input: { currentPassword: PASSWORD, password: 'a new password' },
  });
  expect(await watcher.ending()).toMatchObject({ closed: 4403 });
});

test('two workers send each mail once', async () => {
  const people = await Promise.all(
    [pair.east, pair.west, pair.east, pair.west, pair.east, pair.west].map((url) => signUp(url)),
  );
  const outbox = new Outbox(pair.database.env.DATA_DIR);
  for (const { email } of people) await outbox.waitFor(email, 'Verify');
  for (const { email } of people) expect(await outbox.lettersTo(email)).toHaveLength(1);
});

test('guesses on both processes count against one account', async () => {
  const { email } = await signUp(pair.east);
  const guesses = Array.from({ length: 14 }, (_, index) =>
    new ApiClient(index % 2 ? pair.east : pair.west).ask(SIGN_IN, {
      input: { email, password: 'guess' },
    }),
  );
  const codes = (await Promise.all(guesses)).map(({ userErrors }) => userErrors[0].code);
  expect(codes.filter((code) => code === 'RATE_LIMITED')).toHaveLength(4);
});

test('while the listener cannot reconnect, subscribers are told instead of left waiting', async () => {
  const host = await signUp(pair.east);
  const id = await createSession(host);
  const watcher = host.watch(ROSTER_CHANGED, { id });
  await watcher.next();

  await administer(`ALTER DATABASE ${pair.database.name} ALLOW_CONNECTIONS false`);
  await pair.cutListeners();
  const ending = await watcher.ending();
  await administer(`ALTER DATABASE ${pair.database.name} ALLOW_CONNECTIONS true`);
  expect(ending).toMatchObject({ errors: [{ extensions: { code: 'UNAVAILABLE' } }] });

  await eventually(() => host.watch(ROSTER_CHANGED, { id }).next());
});

test('after the listening connection is cut, subscribers get what they missed', async () => {
  const [host, player] = [await signUp(pair.east), await signUp(pair.west)];
  const id = await createSession(host);
  await takeSeat(player, id);
  const watcher = host.watch(ROSTER_CHANGED, { id });
  await watcher.next();

  await pair.cutListeners();
  await player.ask(LEAVE, { id });

  let event = await watcher.next();
  // On a slow machine the listener may be back, and have sent its snapshot, before the leave.
  if (event.gameSession.seats.length > 0) event = await watcher.next();
  expect(event.gameSession.seats).toEqual([]);
  await watcher.close();
});
