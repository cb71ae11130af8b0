import { signUp } from '../../../test/factories';
import { UPDATE_PROFILE, VIEWER } from '../../../test/operations';
import { useTestSite } from '../../../test/test-site';
import { issueFirstAdminLink, promoteToAdmin } from './admins';

const site = useTestSite();
const CLAIM =
  'mutation ($token: String!) { claimFirstAdmin(token: $token) { user { role } userErrors { field } } }';
const REFUSED = { user: null, userErrors: [{ field: 'token' }] };

async function printedToken(): Promise<string | null> {
  const link = await issueFirstAdminLink(site.server.services);
  return link && new URL(link).searchParams.get('token');
}

beforeEach(() => site.sql('DELETE FROM users'));

test('the link makes its visitor an admin once, and then no more are printed', async () => {
  const player = await site.player();
  const token = await printedToken();
  expect(await player.ask(CLAIM, { token: 'a guess' })).toEqual(REFUSED);
  expect(await player.ask(CLAIM, { token })).toEqual({ user: { role: 'ADMIN' }, userErrors: [] });
  expect(await printedToken()).toBeNull();

  await site.setRole(player, 'USER');
  expect(await player.ask(CLAIM, { token })).toEqual(REFUSED);
});

test('two links used at once make one admin', async () => {
  const [ann, ben] = [await site.player(), await site.player()];
  const [first, second] = [await printedToken(), await printedToken()];
  await Promise.all([ann.ask(CLAIM, { token: first }), ben.ask(CLAIM, { token: second })]);
  expect(await site.count("users WHERE role = 'ADMIN'")).toBe(1);
});

test('an old link no longer works', async () => {
  const token = await printedToken();
  await site.sql("UPDATE link_tokens SET expires_at = expires_at - interval '25 hours'");
  expect(await (await site.player()).ask(CLAIM, { token })).toEqual(REFUSED);
});

test('a promotion applies to the very next request', async () => {
  const player = await site.player();
  await promoteToAdmin(site.server.services, ` ${player.email.toUpperCase()}`);
  expect(await player.ask(VIEWER)).toMatchObject({ role: 'ADMIN' });
  expect(await player.ask('{ users { totalCount } }')).toEqual({ totalCount: 1 });
});

test('an admin searches users by name, address and role, with % as plain text', async () => {
  const admin = await site.player('ADMIN');
  const sure = await signUp(site.url, 'sure@example.org');
  await sure.ask(UPDATE_PROFILE, { input: { displayName: '100% sure' } });
  const find = async (filter) =>
    (
      await admin.ask('query ($filter: UserFilter) { users(filter: $filter) { nodes { id } } }', {
        filter,
      })
    ).nodes;

  expect(await find({ search: '%' })).toEqual([{ id: sure.id }]);
  expect(await find({ search: 'EXAMPLE.ORG' })).toEqual([{ id: sure.id }]);
  expect(await find({ role: 'ADMIN' })).toEqual([{ id: admin.id }]);
});
