import { useScratch } from '../../../test/scratch';
import { copyTemplate, createDatabase, type TestDatabase } from '../../../test/test-database';
import { readDeliveryHold } from './delivery-hold';

const [REAL, OTHER] = ['http://play.example.org', 'http://trial.example.org'];
const scratch = useScratch();

/** Starts and stops a site, and returns the address that its deliveries were held for, if any. */
async function heldFor(database: TestDatabase, PUBLIC_URL?: string) {
  const site = await scratch.site(database, { PUBLIC_URL });
  const { db, config } = site.server.services;
  const hold = await readDeliveryHold(db.manager, config);
  await site.stop();
  return hold?.backupPublicUrl;
}

test('a copied data folder is held at any address but its own, and stays held', async () => {
  const real = await scratch.database(copyTemplate);
  await heldFor(real, REAL);
  const copy = () => scratch.database(() => createDatabase(real.name));

  const trial = await copy();
  expect(await heldFor(trial, OTHER)).toBe(REAL);
  expect(await heldFor(trial, OTHER)).toBe(REAL);
  expect(await heldFor(await copy())).toBe(REAL);
  expect(await heldFor(await copy(), REAL)).toBeUndefined();
  // The original only changes its address.
  expect(await heldFor(real, OTHER)).toBeUndefined();
});
