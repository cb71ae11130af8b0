import { freePort } from '../../test/free-port';
import { createCharacter, createSession, signUp, takeSeat } from '../../test/factories';
import { GAME_SESSION, VIEWER } from '../../test/operations';
import { FROM_SOURCE, ServerProcess } from '../../test/server-process';
import { copyTemplate, dropDatabase, type TestDatabase } from '../../test/test-database';
import { useTestSite } from '../../test/test-site';

let database: TestDatabase;
const started: ServerProcess[] = [];

function run(env: NodeJS.ProcessEnv = {}, ...args: string[]): ServerProcess {
  const command = new ServerProcess({ ...database.env, ...env }, [...FROM_SOURCE, ...args]);
  started.push(command);
  return command;
}

beforeEach(async () => {
  database = await copyTemplate();
});
afterEach(async () => {
  await Promise.all(started.splice(0).map((command) => command.stop('SIGKILL')));
  await dropDatabase(database.name);
});

test('after kill -9 the site starts unaided, with every sign-in, character and seat', async () => {
  const env = { PORT: String(await freePort()) };
  const first = run(env);
  const url = await first.url();
  const [host, player] = [await signUp(url), await signUp(url)];
  const id = await createSession(host);
  await takeSeat(player, id, await createCharacter(player));
  const before = await host.ask(GAME_SESSION, { id });

  await first.stop('SIGKILL');
  await run(env).url();
  expect(await player.ask(GAME_SESSION, { id })).toEqual(before);
  expect(await player.ask('{ characters { totalCount } }')).toEqual({ totalCount: 1 });
});

test('start-up prints a first-admin link until promote has made one', async () => {
  const env = { PORT: String(await freePort()) };
  const first = run(env);
  expect(await first.printed(/open (\S+)\n/)).toMatch(
    `http://localhost:${env.PORT}/first-admin?token=`,
  );
  const player = await signUp(await first.url());
  expect(await first.stop()).toBe(0);

  const unknown = run({}, 'promote', 'nobody@example.com');
  expect(await unknown.exitCode).toBe(1);
  expect(unknown.output).toBe('No account has the address nobody@example.com; sign up first.\n');
  expect(await run({}, 'promote', player.email).exitCode).toBe(0);

  const second = run(env);
  await second.url();
  expect(await player.ask(VIEWER)).toMatchObject({ role: 'ADMIN' });
  expect(second.output).not.toContain('first-admin');
});

describe('beside a running site', () => {
  const site = useTestSite();

  test('a taken port gets one sentence and a non-zero exit', async () => {
    const { port } = new URL(site.url);
    const command = run({ PORT: port });
    expect(await command.exitCode).toBe(1);
    expect(command.output).toBe(
      `Port ${port} is already in use; stop what uses it, or set PORT.\n`,
    );
  });

  test('a database from a newer release is refused', async () => {
    await site.sql(
      "INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Future9999999999999')",
    );
    await site.server.stop();
    await expect(site.start()).rejects.toThrow('last used by a newer release');
    site.database = await dropDatabase(site.database.name).then(copyTemplate);
    await site.start();
  });
});
