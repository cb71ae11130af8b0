import { Any, type EntityManager } from 'typeorm';
import { CAMPAIGN_HOST_ROLES, memberIdsWith } from '../../../../rules/access/campaign-roles';
import { HOST_ROLES, SESSION_ROLES, userIdsWith } from '../../../../rules/access/session-roles';
import { isInFixedParty } from '../../../../rules/party';
import { answerOf } from '../../../../rules/polls';
import { isHeldFor, isSeated } from '../../../../rules/seating';
import type { SignedInContext } from '../../platform/context';
import { Topic } from '../../platform/events/broadcasts';
import { isUuid } from '../../platform/ids';
import { rowLoader } from '../../platform/loaders';
import { Refusal, type Problem } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import { lockUser } from '../accounts/user-rows';
import {
  campaignChanges,
  readCampaigns,
  type CampaignWithMembers,
} from '../game-sessions/records/campaigns';
import { readSessions, type SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { PollAnswerEntity } from './poll-answer.entity';
import { PollOptionEntity } from './poll-option.entity';
import { PollEntity } from './poll.entity';

export const POLL_NOT_FOUND: Problem = { code: 'NOT_FOUND', messageKey: 'pollNotFound' };

export type AnsweredOption = PollOptionEntity & { answers: PollAnswerEntity[] };

interface Audience {
  /** Those who may book or delete it. */
  hostIds: string[];
  /** Those who may see and answer it. If this is null, anyone with its link may. */
  allowedIds: string[] | null;
  /** Those who are asked, and so are told and reminded. */
  askedIds: string[];
}

export type FullPoll = PollEntity & Audience & { options: AnsweredOption[] };

export const pollChanges = new Topic<{ pollId: string }>('pollChanged');

function audienceOf(
  poll: PollEntity,
  campaign?: CampaignWithMembers,
  session?: SessionWithRoster,
): Audience {
  if (campaign) {
    const hostIds = memberIdsWith(campaign, CAMPAIGN_HOST_ROLES);
    return {
      hostIds,
      allowedIds: memberIdsWith(campaign),
      askedIds: memberIdsWith(campaign, ['MEMBER']),
    };
  }
  if (!session) return { hostIds: [poll.creatorId], allowedIds: null, askedIds: [] };
  const allowedIds = userIdsWith(session, SESSION_ROLES);
  const isAsked = (id: string): boolean =>
    [isSeated, isHeldFor, isInFixedParty].some((has) => has(session, id));
  return {
    hostIds: userIdsWith(session, HOST_ROLES),
    allowedIds,
    askedIds: allowedIds.filter(isAsked),
  };
}

/** Reads polls with their dates in order. The answers of anyone who has since left are dropped. */
export async function readPolls(manager: EntityManager, ids: string[]): Promise<FullPoll[]> {
  const polls = await manager.findBy(PollEntity, { id: Any(ids) });
  if (polls.length === 0) return [];
  const options = await manager.find(PollOptionEntity, {
    where: { pollId: Any(ids) },
    order: { startsAt: 'ASC' },
  });
  const answers = await manager.find(PollAnswerEntity, {
    where: { optionId: Any(options.map(({ id }) => id)) },
    order: { userId: 'ASC' },
  });
  const campaigns = await readCampaigns(
    manager,
    polls.flatMap(({ campaignId }) => campaignId ?? []),
  );
  const sessions = await readSessions(
    manager,
    polls.flatMap(({ gameSessionId }) => gameSessionId ?? []),
  );
  const answersByOption = new Map(options.map(({ id }): [string, PollAnswerEntity[]] => [id, []]));
  for (const answer of answers) answersByOption.get(answer.optionId)?.push(answer);

  return polls.map((poll) => {
    const audience = audienceOf(
      poll,
      campaigns.find(({ id }) => id === poll.campaignId),
      sessions.find(({ id }) => id === poll.gameSessionId),
    );
    const withAnswers = (option: PollOptionEntity): AnsweredOption => ({
      ...option,
      answers:
        answersByOption.get(option.id)?.filter(({ userId }) => isAllowed(audience, userId)) ?? [],
    });
    return {
      ...poll,
      ...audience,
      options: options.filter(({ pollId }) => pollId === poll.id).map(withAnswers),
    };
  });
}

export const loadPoll = rowLoader(readPolls);

export function isAllowed({ allowedIds }: Audience, userId: string): boolean {
  return allowedIds?.includes(userId) ?? true;
}

export function isOpen({ bookedOptionId, closesAt, options }: FullPoll, now = new Date()): boolean {
  return (
    !bookedOptionId &&
    (!closesAt || closesAt > now) &&
    options.some(({ startsAt }) => startsAt > now)
  );
}

/** Lists everyone who is asked or has answered. */
export function peopleIdsOf({ askedIds, options }: FullPoll): string[] {
  const voterIds = options.flatMap(({ answers }) => answers.map(({ userId }) => userId));
  return [...new Set([...askedIds, ...voterIds])];
}

export function hasAnswered({ options }: FullPoll, userId: string): boolean {
  return options.every((option) => option.startsAt <= new Date() || answerOf(option, userId));
}

/** Returns null both for a missing poll and for one that the viewer may not see. */
export async function findPoll(context: SignedInContext, id: string): Promise<FullPoll | null> {
  const poll = isUuid(id) ? await loadPoll(context, id) : null;
  return poll && isAllowed(poll, context.viewer.id) ? poll : null;
}

/** A poll's lock comes after the user's, and before those of characters, campaigns and sessions. */
export async function lockPoll(
  transaction: EntityManager,
  viewer: Viewer,
  id: string,
): Promise<FullPoll> {
  await lockUser(transaction, viewer.id);
  const ids = [id].filter(isUuid);
  await transaction.query('SELECT FROM polls WHERE id = ANY($1) FOR NO KEY UPDATE', [ids]);
  const [poll] = await readPolls(transaction, ids);
  if (!poll || !isAllowed(poll, viewer.id)) throw new Refusal(POLL_NOT_FOUND);
  return poll;
}

export async function lockPollOfOption(
  transaction: EntityManager,
  viewer: Viewer,
  optionId: string,
): Promise<{ poll: FullPoll; option: AnsweredOption }> {
  const found = isUuid(optionId)
    ? await transaction.findOneBy(PollOptionEntity, { id: optionId })
    : null;
  const poll = await lockPoll(transaction, viewer, found?.pollId ?? '');
  const option = poll.options.find(({ id }) => id === optionId);
  if (!option) throw new Refusal(POLL_NOT_FOUND);
  return { poll, option };
}

export function assertHostsPoll({ hostIds }: FullPoll, viewer: Viewer): void {
  if (!hostIds.includes(viewer.id))
    throw new Refusal({ code: 'FORBIDDEN', messageKey: 'notPollHost' });
}

/** Tells a changed poll's open pages, and reads it again. */
export async function publishPoll(transaction: EntityManager, pollId: string): Promise<FullPoll> {
  await pollChanges.publish(transaction, { pollId });
  const [poll] = await readPolls(transaction, [pollId]);
  if (!poll) throw new Error(`The poll ${pollId} was not locked.`);
  if (poll.campaignId) await campaignChanges.publish(transaction, { campaignId: poll.campaignId });
  return poll;
}
