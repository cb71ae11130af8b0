import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { signUp, type Player } from '../factories';
import { freePort } from '../free-port';
import { ONE_PIXEL_PNG } from '../sample-data';
import { useScratch } from '../scratch';
import { FROM_SOURCE, ServerProcess } from '../server-process';
import { copyTemplate } from '../test-database';
import { Writers } from '../writers';

const scratch = useScratch();
const SET_AVATAR =
  'mutation ($image: String!) { setAvatar(image: $image) { userErrors { code } } }';

/** Writes until the server is gone. A picture does not compress, so a new WAL file is soon needed. */
async function fillWal(player: Player) {
  const bytes = Buffer.concat([Buffer.from(ONE_PIXEL_PNG, 'base64'), randomBytes(140_000)]);
  const image = bytes.toString('base64');
  for (;;) {
    const answer = await player.send(SET_AVATAR, { image }).catch(() => null);
    if (!answer) return;
    expect(answer.data.setAvatar.userErrors).toEqual([]);
  }
}

test.each([
  ['full', /^The disk that holds \S+ is full; free some space and start again[^\n]+\.\n$/],
  ['failing sync', /^Cannot use the disk that holds \S+ \(EIO\); check it and start again\.\n$/],
  ['strange', /^The embedded database stopped \(could not write to file [^\n]+ again\.\n$/],
])('a disk fault (%s) gives a sentence and exit 1, and loses nothing', async (fault, sentence) => {
  const database = await scratch.database(copyTemplate);
  const env = { ...database.env, PORT: String(await freePort()), LOG_LEVEL: 'error' };
  const faulty = { ...env, DISK_FAULT: fault, DISK_FAULT_SWITCH: scratch.file('switch') };
  const args = FROM_SOURCE.toSpliced(2, 0, '-r', './server/test/faulty-disk.ts');
  const server = new ServerProcess(faulty, args);
  scratch.afterwards(() => server.stop('SIGKILL'));

  const filler = await signUp(await server.url());
  const writers = await Writers.signUp(await server.url());
  writers.start();
  scratch.afterwards(() => writers.stop());
  await writers.untilAcknowledged(5);
  server.output = '';
  fs.writeFileSync(faulty.DISK_FAULT_SWITCH, '');
  // One picture at a time would wait behind all the writers, and take minutes to fill a WAL file.
  await Promise.all(Array.from({ length: 16 }, () => fillWal(filler)));
  expect(await server.exitCode).toBe(1);
  expect(server.output).toMatch(sentence);
  await writers.stop();

  await scratch.site(database, env);
  expect(await writers.lost()).toEqual([]);
});
