import { getDirective } from '@graphql-tools/utils';
import { isObjectType } from 'graphql';
import type { ApiClient } from '../../test/api-client';
import {
  characterChoices,
  createCharacter,
  createSession,
  PASSWORD,
  takeSeat,
  uniqueEmail,
  type Player,
} from '../../test/factories';
import { act, literal } from '../../test/hosting';
import { SIGN_IN, VIEWER } from '../../test/operations';
import { bareSelection, objectsAt, pathsTo, type Field } from '../../test/schema-paths';
import { useTestSite } from '../../test/test-site';
import { createSchema } from './schema';

const site = useTestSite();
const schema = createSchema();
const ROOTS = {
  query: schema.getQueryType()!,
  mutation: schema.getMutationType()!,
  subscription: schema.getSubscriptionType()!,
};
const CALLERS = ['VISITOR', 'USER', 'MOD', 'ADMIN'] as const;
type Caller = (typeof CALLERS)[number];

// Written out, so that a lost or loosened directive fails here. Any other root field needs a user.
const PUBLIC_ROOTS = [
  'viewer',
  'classes',
  'backgrounds',
  'skills',
  'items',
  'signUp',
  'signIn',
  'signOut',
  'site',
  'requestPasswordReset',
  'resetPassword',
  'invitation',
  'unsubscribe',
];
const CATALOG_KINDS = ['Class', 'Subclass', 'Item', 'Background', 'Skill'];
const ADMIN_ARGUMENTS = {
  users: { first: 50 },
  adminOverview: {},
  auditLog: {},
  setUserRole: { userId: 'unknown', role: '#USER' },
  setUserSuspended: { userId: 'unknown', isSuspended: true },
  queryUsers: {},
  queryCharacters: {},
  queryGameSessions: {},
  bulkSetUserRole: { filter: { id: [] }, expectedCount: 0, role: '#USER' },
  bulkSetUserSuspended: { filter: { id: [] }, expectedCount: 0, isSuspended: true },
  bulkCancelGameSessions: { filter: { id: [] }, expectedCount: 0 },
  bulkDeleteGameSessions: { filter: { id: [] }, expectedCount: 0 },
  savedQueries: {},
  saveQuery: { input: { name: '', parameters: '' } },
  deleteSavedQuery: { id: 'unknown' },
  siteSettings: {},
  updateSiteSettings: { input: {} },
  previewCatalogImport: { json: '' },
  importCatalog: { json: '' },
  ...Object.fromEntries(
    CATALOG_KINDS.flatMap((kind) => [
      [`create${kind}`, { input: {} }],
      [`update${kind}`, { id: 'unknown', input: {} }],
      [`delete${kind}`, { id: 'unknown' }],
    ]),
  ),
};
const ADMIN_ROOTS = Object.keys(ADMIN_ARGUMENTS);
const PRIVATE_USER_FIELDS = [
  'email',
  'emailVerified',
  'hasPassword',
  'displayNameConfirmed',
  'bio',
  'location',
  'favoriteGames',
  'gmPreference',
  'settings',
  'createdAt',
  'suspendedAt',
  'characters',
];

function admitted(caller: Caller, root: string): boolean {
  if (PUBLIC_ROOTS.includes(root)) return true;
  return ADMIN_ROOTS.includes(root) ? caller === 'ADMIN' : caller !== 'VISITOR';
}

let host: Player;
let seated: Player;
let seatedCharacter: string;
let otherCharacter: string;
beforeAll(async () => {
  [host, seated] = [await site.player(), await site.player()];
  seatedCharacter = await createCharacter(seated);
  otherCharacter = await createCharacter(seated);
});

async function tableOf(gameMaster: Player): Promise<string> {
  const id = await createSession(gameMaster);
  // Running a table opens its sheets, so the watched character only ever sits at the host's.
  await takeSeat(seated, id, gameMaster === host ? seatedCharacter : otherCharacter);
  return id;
}

/** A table of mine, with a message on its board from someone else. */
async function boardOf(me: Player) {
  const id = await tableOf(me);
  await act(seated, 'postMessage', { gameSessionId: id, body: 'Hello' });
  return { gameSessionId: id };
}

const UNKNOWN = { gameSessionId: 'unknown' };
const NO_CHARACTER = { characterId: 'unknown' };
const NO_TURN = { ...UNKNOWN, turnId: 'unknown' };

/** Arguments for each root field. Wherever one can lead to other people, these make it do so. */
const ARGUMENTS: Record<string, (me: Player) => object | Promise<object>> = {
  createApiToken: () => ({ input: { name: '' } }),
  revokeApiToken: () => ({ id: 'unknown' }),
  character: () => ({ id: seatedCharacter }),
  gameSession: async () => ({ id: await tableOf(host) }),
  gameSessions: async () => ({
    first: 5,
    filter: { search: await tableOf(host).then(() => 'Chains') },
  }),
  gameSessionPermissions: async () => ({ id: await tableOf(host) }),
  rosterChanged: async () => ({ gameSessionId: await tableOf(host) }),
  signUp: () => ({ input: { email: uniqueEmail(), password: PASSWORD } }),
  signIn: (me) => ({ input: { email: me.email, password: PASSWORD } }),
  claimFirstAdmin: () => ({ token: 'unknown' }),
  updateProfile: () => ({ input: {} }),
  updateSettings: () => ({ input: {} }),
  setAvatar: () => ({ image: '' }),
  requestPasswordReset: () => ({ email: uniqueEmail() }),
  resetPassword: () => ({ input: { token: 'unknown', password: '' } }),
  changePassword: () => ({ input: { password: '' } }),
  changeEmail: () => ({ input: { email: '' } }),
  verifyEmail: () => ({ token: 'unknown' }),
  endSignIn: () => ({ id: 'unknown' }),
  deleteAccount: () => ({ input: {} }),
  createCharacter: async (me) => ({ input: await characterChoices(me) }),
  deleteCharacter: async (me) => ({ id: await createCharacter(me) }),
  createGameSession: () => ({
    input: { title: 'A', description: 'B', localStart: '2001-01-01T10:00' },
  }),
  updateGameSession: async (me) => ({ id: await tableOf(me), input: {} }),
  deleteGameSession: async (me) => ({ id: await tableOf(me) }),
  joinGameSession: async (me) => ({
    gameSessionId: await tableOf(host),
    characterId: await createCharacter(me),
  }),
  joinWaitlist: async (me) => ({
    gameSessionId: await tableOf(host),
    characterId: await createCharacter(me),
  }),
  swapCharacter: () => ({ ...UNKNOWN, characterId: 'unknown' }),
  reconfirmSeat: () => UNKNOWN,
  approveRequest: () => ({ ...UNKNOWN, playerId: 'unknown' }),
  moveOnWaitlist: () => ({ ...UNKNOWN, playerId: 'unknown', position: 1 }),
  markAttendance: () => ({ ...UNKNOWN, playerId: 'unknown' }),
  offerHandover: () => UNKNOWN,
  answerHandover: () => ({ ...UNKNOWN, accepts: true }),
  invitation: () => ({ token: 'unknown' }),
  acceptInvitation: () => ({ token: 'unknown' }),
  createInvitationLink: () => UNKNOWN,
  revokeInvitationLink: () => ({ ...UNKNOWN, linkId: 'unknown' }),
  invitePlayer: () => ({ ...UNKNOWN, userId: 'unknown' }),
  inviteByEmail: () => ({ ...UNKNOWN, email: '' }),
  removeGuest: () => ({ ...UNKNOWN, userId: 'unknown' }),
  setAvoidedTopics: () => ({ ...UNKNOWN, topics: [] }),
  setDiscordWebhook: () => UNKNOWN,
  messages: boardOf,
  boardChanged: boardOf,
  postMessage: async (me) => ({ ...(await boardOf(me)), body: 'Hello' }),
  deleteMessage: () => ({ ...UNKNOWN, id: 'unknown' }),
  unsubscribe: () => ({ token: 'unknown', setting: 'unknown' }),
  characterChanged: async (me) => ({ characterId: await createCharacter(me) }),
  adjustHp: () => ({ ...NO_CHARACTER, by: 1 }),
  adjustCounter: () => ({ ...NO_CHARACTER, by: 1, counter: '#MONEY' }),
  restCharacter: () => NO_CHARACTER,
  undoSheetChange: () => ({ ...NO_CHARACTER, changeId: 'unknown' }),
  renameCharacter: () => ({ ...NO_CHARACTER, name: '' }),
  saveNotes: () => ({ ...NO_CHARACTER, notes: '' }),
  addFollower: () => ({ ...NO_CHARACTER, name: '' }),
  removeFollower: () => ({ ...NO_CHARACTER, name: '' }),
  addInventoryItem: () => ({ ...NO_CHARACTER, name: '' }),
  dropInventoryItem: () => ({ ...NO_CHARACTER, itemId: 'unknown' }),
  useInventoryItem: () => ({ ...NO_CHARACTER, itemId: 'unknown' }),
  setPortrait: () => NO_CHARACTER,
  levelUp: () => ({ ...NO_CHARACTER, input: { fromLevel: 1, skill: '' } }),
  duplicateCharacter: () => NO_CHARACTER,
  importCharacter: () => ({ json: '' }),
  table: boardOf,
  tableChanged: boardOf,
  rolls: boardOf,
  bestiary: boardOf,
  roll: () => ({ input: {} }),
  reroll: () => ({ id: 'unknown' }),
  setPresence: () => ({ ...UNKNOWN, isHere: true }),
  setPaused: () => ({ ...UNKNOWN, isPaused: true }),
  nextTurn: () => UNKNOWN,
  endFight: () => UNKNOWN,
  addFoe: () => ({ ...UNKNOWN, input: { name: '', hp: 1, defence: 1 } }),
  adjustFoeHp: () => ({ ...NO_TURN, by: 1 }),
  removeFoe: () => NO_TURN,
  moveTurn: () => ({ ...NO_TURN, position: 1 }),
  setCreature: () => UNKNOWN,
  revealLore: () => ({ ...UNKNOWN, key: '' }),
  completeGameSession: async (me) => ({ gameSessionId: await tableOf(me), input: {} }),
  async leaveGameSession(me) {
    const gameSessionId = await tableOf(host);
    await takeSeat(me, gameSessionId);
    return { gameSessionId };
  },
  async removePlayer(me) {
    const gameSessionId = await tableOf(me);
    await takeSeat(host, gameSessionId);
    return { gameSessionId, playerId: host.id };
  },
};

describe.each(CALLERS)('as %s', (caller) => {
  let me: Player;
  beforeAll(async () => {
    me = await site.player(caller === 'VISITOR' ? 'USER' : caller);
  });

  async function run(kind: string, [root, ...rest]: Field[], selection: string) {
    // Some operations end or replace the sign-in that they run on.
    if ((await me.ask(VIEWER))?.id !== me.id)
      await me.ask(SIGN_IN, { input: { email: me.email, password: PASSWORD } });
    const client: ApiClient = caller === 'VISITOR' ? site.visitor() : me;

    const values = ADMIN_ARGUMENTS[root!.name] ?? (await ARGUMENTS[root!.name]?.(me)) ?? {};
    const given = literal(values).slice(1, -1);
    const nested = rest.reduceRight((inner, field) => `{ ${field.name} ${inner} }`, selection);
    const document = `${kind} { ${root!.name}${given && `(${given})`} ${nested} }`;
    if (kind !== 'subscription') return client.send(document);

    const watcher = client.watch(document);
    return watcher.nextResult().finally(() => watcher.close());
  }

  describe.each(Object.entries(ROOTS))('%s', (kind, rootType) => {
    test.each(Object.values(rootType.getFields()))(
      '$name is open to exactly whom it should be',
      async (root) => {
        const { errors = [] } = await run(kind, [root], bareSelection(root));
        const denial = caller === 'VISITOR' ? 'UNAUTHENTICATED' : 'FORBIDDEN';
        expect(errors.map((error) => error.extensions?.code)).toEqual(
          admitted(caller, root.name) ? [] : [denial],
        );
      },
    );

    test('no path to a user gives their private fields to anyone but them and admins', async () => {
      const paths = pathsTo('User', rootType).filter(([root]) => admitted(caller, root!.name));
      const fields = schema.getType('User')!['getFields']();
      const selection = PRIVATE_USER_FIELDS.map(
        (name) => `${name} ${bareSelection(fields[name])}`,
      ).join(' ');
      let strangersReached = 0;

      for (const path of paths) {
        const { data, errors = [] } = await run(kind, path, `{ id ${selection} }`);
        const users = objectsAt(data, path);
        // Signing up makes the caller the new user, whoever they were before.
        const isSelf = (user) => user.id === me.id || path[0]!.name === 'signUp';
        const denied = users.filter((user) => caller !== 'ADMIN' && !isSelf(user));
        strangersReached += users.filter((user) => !isSelf(user)).length;

        for (const user of users) {
          const shown = PRIVATE_USER_FIELDS.filter((name) => user[name] !== null);
          expect(shown).toEqual(
            denied.includes(user)
              ? []
              : expect.arrayContaining(['email', 'settings', 'characters']),
          );
        }
        expect(errors.map((error) => error.extensions?.code)).toEqual(
          Array(denied.length * PRIVATE_USER_FIELDS.length).fill('FORBIDDEN'),
        );
      }
      expect(strangersReached > 0).toBe(caller !== 'VISITOR');
    });
  });

  test("no path gives a stranger's sheet to anyone but an admin", async () => {
    const reached = new Set<unknown>();
    for (const kind of ['query', 'subscription'] as const) {
      for (const path of pathsTo('Character', ROOTS[kind])) {
        const { data } = await run(kind, path, '{ id }');
        for (const character of objectsAt(data, path)) reached.add(character.id);
      }
    }
    expect(reached.has(seatedCharacter)).toBe(caller === 'ADMIN');
  });
});

test('the walk above covers every guarded field that is not a root', () => {
  const guarded = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter((type) => !Object.values(ROOTS).includes(type))
    .flatMap((type) =>
      Object.values(type.getFields())
        .filter((field) => getDirective(schema, field, 'auth'))
        .map((field) => `${type.name}.${field.name}`),
    );
  // The transfer tests cover the one that is not a user's.
  const covered = [...PRIVATE_USER_FIELDS.map((name) => `User.${name}`), 'Character.exportJson'];
  expect(guarded.sort()).toEqual(covered.sort());
});
