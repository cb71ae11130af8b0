import {
  addToParty,
  campaignOf,
  createCampaign,
  createEntry,
  createPoll,
  createWeeks,
  entryOf,
  vote,
} from '../campaigns';
import { signUp, takeSeat } from '../factories';
import { act, BROKEN_ROSTERS, perform, refusalOf, rosterOf } from '../hosting';
import { sheetOf } from '../play';
import { useTwoProcesses, via } from '../two-processes';

const pair = useTwoProcesses();
afterEach(async () => expect(await pair.sql(BROKEN_ROSTERS)).toEqual([]));

async function partyOfTwo() {
  const [host, ann, ben] = [
    await signUp(pair.east),
    await signUp(pair.east),
    await signUp(pair.west),
  ];
  const campaignId = await createCampaign(host);
  const characterIds = [
    await addToParty(host, ann, campaignId),
    await addToParty(host, ben, campaignId),
  ];
  return { host, ann, ben, campaignId, characterIds };
}

test('two hosts who book a poll at once make one session, on the same date or not', async () => {
  const { host, ann, ben, campaignId } = await partyOfTwo();
  await perform(host, 'setCampaignRole', { campaignId, userId: ben.id, role: '#CO_HOST' });
  for (let round = 1; round <= 6; round += 1) {
    const { optionIds } = await createPoll(host, { campaignId });
    await vote(ann, optionIds, ['YES', 'YES']);
    const refusals = await Promise.all([
      refusalOf(host, 'bookPoll', { optionId: optionIds[0] }),
      refusalOf(ben, 'bookPoll', { optionId: optionIds[round % 2] }),
    ]);
    expect(refusals.flat()).toEqual(round % 2 ? ['pollBooked'] : []);
    expect(await campaignOf(ann, campaignId, 'sessions { totalCount }')).toEqual({
      sessions: { totalCount: round },
    });
  }
});

test('In racing stand-ins never overbooks', async () => {
  const [host, [ann, ben, ...standIns]] = [await signUp(pair.east), await pair.crowd(5)];
  const series = { frequency: 'WEEKLY', count: 8, carriesParty: true };
  const { weeks } = await createWeeks(host, { maxPlayers: 2, series });
  for (const { client, characterId } of [ann, ben]) await takeSeat(client, weeks[0], characterId);
  for (const gameSessionId of weeks) {
    await perform(ann.client, 'leaveGameSession', { gameSessionId });
    const refusals = await Promise.all(
      [ann, ...standIns].map(({ client, characterId }) =>
        refusalOf(client, 'joinGameSession', { gameSessionId, characterId }),
      ),
    );
    expect(refusals.flat()).toEqual(['sessionFull', 'sessionFull', 'sessionFull']);
    expect((await rosterOf(host, gameSessionId))[0]).toHaveLength(2);
  }
});

test('two people who give and take at once never make or lose money', async () => {
  const { host, ann, ben, campaignId, characterIds } = await partyOfTwo();
  const total = async () => {
    const sheets = await Promise.all(
      [ann, ben].map((client, index) => sheetOf(client, characterIds[index], 'money')),
    );
    return sheets[0].money + sheets[1].money + (await campaignOf(host, campaignId, 'purse')).purse;
  };
  await perform(host, 'moveMoney', { campaignId, amount: 20 });
  const before = await total();
  const answers = await Promise.all(
    [-7, -7, 2, -7, 3, -7, -7, 1].flatMap((amount, turn) =>
      [ann, ben].map((client, index) =>
        act(via(turn % 2 ? pair.east : pair.west, client), 'moveMoney', {
          campaignId,
          characterId: characterIds[index],
          amount,
        }),
      ),
    ),
  );

  const refusals = answers.flatMap(({ userErrors }) =>
    userErrors.map(({ messageKey }) => messageKey),
  );
  expect(new Set(refusals)).toEqual(new Set(['notEnoughInPurse']));
  expect(await total()).toBe(before);
  const { purse, transfers } = await campaignOf(
    host,
    campaignId,
    'purse transfers { nodes { amount } }',
  );
  expect(transfers.nodes.reduce((sum, { amount }) => sum + amount, 0)).toBe(purse);
});

test('two edits of one entry at once keep both texts', async () => {
  const { ann, ben, campaignId } = await partyOfTwo();
  for (let round = 0; round < 6; round += 1) {
    const id = await createEntry(ann, campaignId, { body: 'Old' });
    const edit = (client, body: string) =>
      perform(client, 'updateCaseEntry', { id, input: { body }, base: { body: 'Old' } });
    await Promise.all([edit(ann, 'East'), edit(ben, 'West')]);
    expect((await entryOf(ann, id, 'body')).body.split('\n\n---\n\n').sort()).toEqual([
      'East',
      'West',
    ]);
  }
});
