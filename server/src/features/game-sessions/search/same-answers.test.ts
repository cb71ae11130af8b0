// The quick ways of answering must give what the plain way gives, whoever asks for whatever.
import {
  assertObjectType,
  getNamedType,
  isObjectType,
  isRequiredArgument,
  type GraphQLField,
} from 'graphql';
import { createSession, takeSeat, updateSession, type Player } from '../../../../test/factories';
import { act, arrive, seriesIds } from '../../../../test/hosting';
import { ONE_PIXEL_PNG } from '../../../../test/sample-data';
import { useTestSite } from '../../../../test/test-site';
import { createSchema } from '../../../app/schema';

type Field = GraphQLField<unknown, unknown>;

const schema = createSchema();
const site = useTestSite();
const people: Record<string, Player> = {};
let id: string;

function fieldsOf(typeName: string): Field[] {
  const fields = Object.values(assertObjectType(schema.getType(typeName)).getFields());
  return fields.filter(({ args }) => !args.some(isRequiredArgument));
}

/** A field with everything under it that anyone may ask for, as far as `isWanted` allows. */
function select(field: Field, isWanted: (field: Field) => boolean): string {
  const type = getNamedType(field.type);
  if (!isObjectType(type)) return field.name;
  // Both lead back to sessions.
  if (['Character', 'Campaign'].includes(type.name)) return `${field.name} { name }`;
  const inner = fieldsOf(type.name).filter((one) => !one.astNode?.directives?.length);
  const selections = inner.filter(isWanted).map((one) => select(one, isWanted));
  return `${field.name} { __typename ${selections.join(' ')} }`;
}

beforeAll(async () => {
  for (const name of ['host', 'seated', 'second', 'waiting', 'invited', 'busy', 'later', 'idle']) {
    people[name] = await site.player();
  }
  people.admin = await site.player('ADMIN');
  const { host, seated, second, waiting, busy, later } = people as Record<string, never>;
  await act(host, 'setAvatar', { image: ONE_PIXEL_PNG });
  id = await createSession(host, {
    maxPlayers: 2,
    directions: '12 Example Lane',
    series: { frequency: 'WEEKLY', count: 2, carriesParty: false },
  });
  const characterId = await takeSeat(seated, id);
  await takeSeat(second, id);
  expect(await arrive(waiting, id)).toBe('WAITLISTED');
  await site.sql("INSERT INTO guests VALUES ($1, $2, 'INVITED')", [id, people.invited!.id]);

  // Two who have no part in the session, but to whom it looks different all the same.
  await takeSeat(seated, await createSession(busy), characterId);
  const [, nextWeek = ''] = await seriesIds(host, id);
  await takeSeat(later, nextWeek);
  await updateSession(host, nextWeek, { isPublic: false });
});

test('a list that reads only what is asked for agrees with one that reads everything', async () => {
  const isDeclared = (field: Field) => !field.resolve || Boolean(field.extensions.reads);
  const selections = [
    ...fieldsOf('GameSession')
      .filter(isDeclared)
      .map((field) => select(field, () => false)),
    ...fieldsOf('Seat')
      .filter(isDeclared)
      .flatMap((field) => {
        const inner = select(field, (one) => one.name === 'id');
        return [`seats { ${inner} }`, `viewerSeat { ${inner} }`];
      }),
    'viewerWaitlistEntry { position isInLevelRange }',
    '... on GameSession { seats { id } } seats { ... { characterName } }',
  ];
  for (const person of Object.values(people)) {
    for (const selection of selections) {
      // No resolver has said what `nextStatuses` reads.
      const list = (more: string) =>
        person.ask(`{ gameSessions { pageInfo { endCursor } nodes { ${selection} ${more} } } }`);
      expect(await list('')).toEqual(await list('nextStatuses @skip(if: true)'));
    }
  }
});

test("a user's card has all that others may see of them", async () => {
  const selection = select(
    fieldsOf('GameSession').find(({ name }) => name === 'gameMaster')!,
    () => true,
  );
  const { gameMaster } = await people.idle!.ask(`{ gameSession(id: "${id}") { ${selection} } }`);
  expect(gameMaster.avatarUrl).toMatch('/avatars/');
  expect(gameMaster).toEqual(
    await people.host!.ask(`{ ${selection.replace('gameMaster', 'viewer')} }`),
  );
});

test('an event is what each subscriber would get by asking', async () => {
  const gameSession = fieldsOf('RosterEvent').find(({ name }) => name === 'gameSession')!;
  const selection = select(gameSession, () => true);
  const query = `subscription ($id: ID!) { rosterChanged(gameSessionId: $id) { ${selection} } }`;
  const watching = Object.values(people).map((person) => ({
    person,
    watcher: person.watch(query, { id }),
  }));
  for (const { watcher } of watching) await watcher.next();

  await updateSession(people.host!, id, { title: 'A new title' });
  const asking = `query ($id: ID!) { ${selection.replace('gameSession', 'gameSession(id: $id)')} }`;
  for (const { person, watcher } of watching) {
    expect((await watcher.next()).gameSession).toEqual(await person.ask(asking, { id }));
    await watcher.close();
  }
});
