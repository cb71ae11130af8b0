import { eventually } from '../eventually';
import { createCharacter, createSession, signUp, takeSeat } from '../factories';
import { ROSTER_CHANGED } from '../operations';
import { useScratch } from '../scratch';
import { startTemporaryPostgres } from '../temporary-postgres';
import { Writers } from '../writers';

const scratch = useScratch();

test('PostgreSQL restarting under load gives clean errors, then recovery, and rosters catch up', async () => {
  const postgres = await startTemporaryPostgres();
  scratch.afterwards(() => postgres.stop());
  const server = scratch.start({ DATABASE_URL: postgres.url, DATA_DIR: scratch.file('data') });
  const url = await server.url();
  const [host, player] = [await signUp(url), await signUp(url)];
  const id = await createSession(host);
  const characterId = await createCharacter(player);
  let watcher = host.watch(ROSTER_CHANGED, { id });
  await watcher.next();

  const writers = await Writers.signUp(url);
  writers.start();
  await writers.untilAcknowledged(20);
  await postgres.pause();
  await writers.untilRefused(20);
  expect((await fetch(`${url}/readyz`)).status).toBe(503);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect(await host.send('{ viewer { id } }')).toMatchObject({
    status: 503,
    errors: [{ message: 'The site cannot reach its database. Try again shortly.' }],
  });

  await postgres.resume();
  // This beats the listener's return, so no notification brings it to the roster.
  await takeSeat(player, id, characterId);
  await writers.untilAcknowledged(20);
  await writers.stop();
  expect([...new Set(writers.failures)]).toEqual(['UNAVAILABLE']);
  expect(await writers.lost()).toEqual([]);

  await eventually(async () => {
    // After a long outage a subscription is ended, and a client subscribes again, as here.
    const event = await watcher.next().catch((errors: unknown) => {
      expect(errors).toMatchObject([{ extensions: { code: 'UNAVAILABLE' } }]);
      watcher = host.watch(ROSTER_CHANGED, { id });
    });
    expect(event?.gameSession.seats).toMatchObject([{ player: { id: player.id } }]);
  });
  await watcher.close();
  expect(server.output).not.toContain('Unexpected error');
  expect(await server.stop()).toBe(0);
});
