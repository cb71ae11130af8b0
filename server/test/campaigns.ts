import type { ApiClient, Variables } from './api-client';
import { createCharacter, createSession, type Player } from './factories';
import { perform, seriesIds, sessionOf } from './hosting';
import type { Json } from './json';

interface Identified {
  id: string;
}

export async function createCampaign(host: ApiClient, details: Variables = {}): Promise<string> {
  const input = { name: 'The Weighing House', ...details };
  const { campaign } = await perform(host, 'createCampaign', { input }, 'campaign { id }');
  return (campaign as Identified).id;
}

export function campaignOf(client: ApiClient, id: string, selection: string): Promise<Json> {
  return client.ask(`{ campaign(id: "${id}") { ${selection} } }`);
}

/** Makes a player a member by the campaign's link. */
export async function addMember(
  host: ApiClient,
  player: ApiClient,
  campaignId: string,
): Promise<void> {
  const { campaign } = await perform(
    host,
    'createInvitationLink',
    { campaignId },
    'campaign { invitationLinks { url } }',
  );
  const [link] = (campaign as { invitationLinks: [{ url: string }] }).invitationLinks;
  await perform(player, 'acceptInvitation', { token: new URL(link.url).searchParams.get('token') });
}

export async function complete(
  host: ApiClient,
  gameSessionId: string,
  recap: string,
): Promise<void> {
  await perform(host, 'completeGameSession', { gameSessionId, input: { recap } });
}

/** Makes a player a member, with a new character whose id it returns. */
export async function addToParty(
  host: ApiClient,
  player: Player,
  campaignId: string,
  name = 'Moonshine',
): Promise<string> {
  const characterId = await createCharacter(player, { name });
  await addMember(host, player, campaignId);
  await perform(player, 'setCampaignCharacter', { campaignId, characterId });
  return characterId;
}

/** Creates three weekly sessions for a fixed party, and so a campaign. */
export async function createWeeks(
  host: ApiClient,
  details: Variables = {},
): Promise<{ campaignId: string; weeks: string[] }> {
  const series = { frequency: 'WEEKLY', count: 3, carriesParty: true };
  const id = await createSession(host, { series, ...details });
  const { campaign } = (await sessionOf(host, id, 'campaign { id }')) as { campaign: Identified };
  return { campaignId: campaign.id, weeks: await seriesIds(host, id) };
}

export async function createEntry(
  author: ApiClient,
  campaignId: string,
  values: Variables = {},
): Promise<string> {
  const input = { title: 'Miss Ivy', body: '', ...values };
  const { entry } = await perform(author, 'createCaseEntry', { campaignId, input }, 'entry { id }');
  return (entry as Identified).id;
}

export function entryOf(client: ApiClient, id: string, selection: string): Promise<Json> {
  return client.ask(`{ caseEntry(id: "${id}") { ${selection} } }`);
}

export const POLL_DATES = ['2099-05-07T23:00:00.000Z', '2099-05-08T23:00:00.000Z'];

export async function createPoll(
  host: ApiClient,
  details: Variables = {},
): Promise<{ id: string; optionIds: [string, string] }> {
  const input = {
    title: 'When can we play?',
    timeZone: 'America/Jamaica',
    options: POLL_DATES,
    ...details,
  };
  const { poll } = await perform(host, 'createPoll', { input }, 'poll { id options { id } }');
  const { id, options } = poll as Identified & { options: Identified[] };
  return { id, optionIds: options.map((option) => option.id) as [string, string] };
}

/** Gives one answer for each date, in order. */
export async function vote(
  voter: ApiClient,
  optionIds: string[],
  answers: string[],
): Promise<void> {
  for (const [index, answer] of answers.entries())
    await perform(voter, 'votePoll', { optionId: optionIds[index], answer: `#${answer}` });
}

export async function book(
  host: ApiClient,
  optionId: string,
  input: Variables = {},
): Promise<string> {
  const { gameSession } = await perform(
    host,
    'bookPoll',
    { optionId, input },
    'gameSession { id }',
  );
  return (gameSession as Identified).id;
}
