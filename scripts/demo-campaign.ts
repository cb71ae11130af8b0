import { DateTime } from 'luxon';
import {
  addMember,
  complete,
  createCampaign,
  createEntry,
  createPoll,
  vote,
} from '../server/test/campaigns';
import { createSession, type Player } from '../server/test/factories';
import { perform } from '../server/test/hosting';

const CAMPAIGN = {
  name: 'The River Debt',
  description:
    'The ferry at Two Mile has not sunk in ninety years. Somebody has been paying for that, and the payments have stopped.',
};

const SESSIONS = [
  {
    inDays: -13,
    title: 'Low Water',
    recap:
      'The ferry grounded in mid-river, where it is four fathoms deep. Miss Odile would not say why she throws a coin in every morning.',
  },
  {
    inDays: -6,
    title: 'The Toll Book',
    recap:
      'You found the toll book under the ferry house floor. Every page ends in the same hand, from 1934 to last month. Treble promised the river a song, and it is waiting.',
  },
  { inDays: 1, title: 'What the River Is Owed' },
  { inDays: 8, title: 'High Water' },
];

const ENTRIES = [
  {
    kind: '#PERSON',
    title: 'Miss Odile',
    body: 'Runs the ferry, as her mother did. Keeps the @[Toll book], and counts passengers **twice**.',
    secret: 'She stopped paying on purpose. The next instalment is her grandson.',
  },
  {
    kind: '#CLUE',
    title: 'Toll book',
    body: '- One hand for ninety years\n- The last entry is dated the night that @[Miss Odile] buried her mother',
  },
  { kind: '#DEBT', title: 'A song for the river', body: '@Treble owes it before the new moon.' },
  {
    kind: '#PLACE',
    title: 'The drowned chapel',
    body: 'Its bell shows at low water.',
    isHidden: true,
  },
];

const evening = (inDays: number): DateTime =>
  DateTime.now()
    .setZone('America/Jamaica')
    .plus({ days: inDays })
    .set({ hour: 19 })
    .startOf('hour');

/** Stages a campaign that is two sessions in, with a case file, a purse and a poll for its finale. */
export async function stageCampaign(
  host: Player,
  players: { client: Player; characterIds: string[] }[],
): Promise<void> {
  const campaignId = await createCampaign(host, CAMPAIGN);
  for (const { client, characterIds } of players) {
    await addMember(host, client, campaignId);
    await perform(client, 'setCampaignCharacter', { campaignId, characterId: characterIds[0] });
  }
  for (const { inDays, title, recap } of SESSIONS) {
    const localStart = evening(inDays).toFormat("yyyy-MM-dd'T'HH:mm");
    const { description } = CAMPAIGN;
    const id = await createSession(host, {
      campaignId,
      title,
      description,
      localStart,
      isPublic: false,
    });
    if (recap) await complete(host, id, recap);
  }
  for (const entry of ENTRIES) await createEntry(host, campaignId, entry);
  await perform(host, 'moveMoney', { campaignId, amount: 120, note: 'From the ferry company' });
  await perform(host, 'postMessage', {
    campaignId,
    body: 'Two more sessions, then the finale. Please answer the poll.',
  });

  const options = [14, 15, 16].map((inDays) => evening(inDays).toISO());
  const { optionIds } = await createPoll(host, { campaignId, title: 'The finale', options });
  // The first player has yet to answer, so that whoever logs in as them can.
  for (const { client } of players.slice(1))
    await vote(client, optionIds, ['NO', 'YES', 'IF_NEED_BE']);
}
