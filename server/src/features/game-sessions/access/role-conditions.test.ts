import fc from 'fast-check';
import {
  can,
  CAPABILITIES,
  roleIn,
  SESSION_ROLES,
  type Capability,
} from '../../../../../rules/access/session-roles';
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
