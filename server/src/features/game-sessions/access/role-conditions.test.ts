import fc from 'fast-check';
import { STANDINGS } from '../../../../../rules/access/campaign-roles';
import {
  can,
  CAPABILITIES,
  roleIn,
  SESSION_ROLES,
  type Capability,
} from '../../../../../rules/access/session-roles';
import { SHARINGS } from '../../../../../rules/access/session-sharing';
import { createCampaign } from '../../../../test/campaigns';
import { createCharacter, createSession, type Player } from '../../../../test/factories';
import { useTestSite } from '../../../../test/test-site';
import { withParameters } from '../../../platform/database/statement';
import { readSessions } from '../records/session-with-roster';
import { viewerCan } from './role-conditions';

const site = useTestSite();
const PLACE =
  '(game_session_id, player_id, character_id, character_name, character_class, character_emblem, character_level';

/** Each statement ties the user $2 to the session $1. */
const TIES = [
  'UPDATE game_sessions SET game_master_id = $2 WHERE id = $1',
  'UPDATE game_sessions SET next_game_master_id = $2 WHERE id = $1',
  `INSERT INTO seats ${PLACE}) SELECT $1, $2, id, '', '', '', 1 FROM characters`,
  `INSERT INTO waitlist_entries ${PLACE}, is_approved, rank)
   SELECT $1, $2, id, '', '', '', 1, false, 1 FROM characters`,
  "INSERT INTO guests VALUES ($1, $2, 'INVITED') ON CONFLICT DO NOTHING",
  "INSERT INTO guests VALUES ($1, $2, 'BARRED') ON CONFLICT DO NOTHING",
];

const CAMPAIGN_TIES = [
  "INSERT INTO guests VALUES ($1, $2, 'BARRED')",
  'INSERT INTO removals (game_session_id, user_id, removed_at) VALUES ($1, $2, now())',
  'INSERT INTO seat_holds (game_session_id, user_id) VALUES ($1, $2)',
];

async function expectAgreement(id: string, user: Player) {
  const { db } = site.server.services;
  const [session] = await readSessions(db.manager, [id]);
  const rows = await site.sql(
    'SELECT role FROM session_roles WHERE game_session_id = $1 AND user_id = $2',
    [id, user.id],
  );
  const firstInView = SESSION_ROLES.find((role) => rows.some((row) => row.role === role));
  expect(firstInView ?? null).toBe(roleIn(session!, user));

  const capabilities = Object.keys(CAPABILITIES) as Capability[];
  for (const role of ['USER', 'ADMIN'] as const) {
    const viewer = { id: user.id, role, credentialId: '' };
    const answers = capabilities.map((capability) => viewerCan(viewer, capability));
    const sql = `SELECT ARRAY[${answers.join()}] AS answers FROM game_sessions game WHERE id = :id`;
    expect(await site.sql(...withParameters(db, sql, { id, viewerId: user.id }))).toEqual([
      { answers: capabilities.map((capability) => can(viewer, capability, session!)) },
    ]);
  }
}

test('the SQL view gives everyone the role and the capabilities that the rules give them', async () => {
  const [host, tied, stranger] = [await site.player(), await site.player(), await site.player()];
  await createCharacter(tied);
  const singleTies = TIES.map((tie): [string[], boolean] => [[tie], false]);

  await fc.assert(
    fc.asyncProperty(fc.subarray(TIES), fc.boolean(), async (ties, isPublic) => {
      const id = await createSession(host, { isPublic });
      for (const tie of ties) await site.sql(tie, [id, tied.id]);
      for (const user of [host, tied, stranger]) await expectAgreement(id, user);
    }),
    { seed: 12, numRuns: 20, examples: singleTies },
  );
});

test('they agree on what a campaign gives, whatever its sharing, privacy and bars', async () => {
  const [host, tied] = [await site.player(), await site.player()];
  const cases = fc.record({
    standing: fc.constantFrom(...STANDINGS.filter((each) => each !== 'HOST')),
    hostStanding: fc.constantFrom('HOST', 'HOST', 'MEMBER'),
    sharing: fc.constantFrom(...SHARINGS),
    isPublic: fc.boolean(),
    isCampaignPublic: fc.boolean(),
    ties: fc.subarray(CAMPAIGN_TIES, { maxLength: 1 }),
  });
  const campaignId = await createCampaign(host);
  const id = await createSession(host, { campaignId });

  const property = fc.asyncProperty(cases, async (given) => {
    for (const table of ['campaign_members', 'guests', 'removals', 'seat_holds'])
      await site.sql(`DELETE FROM ${table}`);
    await site.sql(
      'INSERT INTO campaign_members (campaign_id, user_id, standing) VALUES ($1, $2, $3), ($1, $4, $5)',
      [campaignId, host.id, given.hostStanding, tied.id, given.standing],
    );
    await site.sql('UPDATE campaigns SET is_public = $1', [given.isCampaignPublic]);
    await site.sql('UPDATE game_sessions SET is_public = $1, sharing = $2 WHERE id = $3', [
      given.isPublic,
      given.sharing,
      id,
    ]);
    for (const tie of given.ties) await site.sql(tie, [id, tied.id]);
    await expectAgreement(id, tied);
  });
  await fc.assert(property, { seed: 16, numRuns: 120 });
});
