import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { CAMPAIGN_HOST_ROLES, memberIdsWith } from '../../../../rules/access/campaign-roles';
import { rolesThatCan, userIdsWith } from '../../../../rules/access/session-roles';
import type { SignedInContext } from '../../platform/context';
import { isUuid } from '../../platform/ids';
import type { Loaders } from '../../platform/loaders';
import type { Viewer } from '../../platform/viewer';
import { lockUser } from '../accounts/user-rows';
import { campaignPath } from '../campaigns/news';
import type { Owner, SessionOrCampaignArgs } from '../campaigns/session-or-campaign';
import { lockCampaign } from '../game-sessions/access/campaign-access';
import { lockSession } from '../game-sessions/access/lock-game-session';
import { loadCampaign, type CampaignWithMembers } from '../game-sessions/records/campaigns';
import { loadSession } from '../game-sessions/records/game-session.loaders';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';

/** A conversation, which belongs to a session or to a campaign. */
export interface Board {
  /** The id of that session or campaign. */
  id: string;
  owner: Owner;
  title: string;
  readerIds: string[];
  /** Those who may delete anyone's message. */
  moderatorIds: string[];
  session: SessionWithRoster | null;
}

function boardOfSession(session: SessionWithRoster): Board {
  const { id, title } = session;
  return {
    id,
    title,
    session,
    owner: { gameSessionId: id },
    readerIds: userIdsWith(session, rolesThatCan('talk')),
    moderatorIds: userIdsWith(session, rolesThatCan('deleteAnyMessage')),
  };
}

function boardOfCampaign(campaign: CampaignWithMembers): Board {
  const { id, name } = campaign;
  return {
    id,
    title: name,
    session: null,
    owner: { campaignId: id },
    readerIds: memberIdsWith(campaign),
    moderatorIds: memberIdsWith(campaign, CAMPAIGN_HOST_ROLES),
  };
}

export function boardPath(id: string, { isOfSession }: { isOfSession: boolean }): string {
  return isOfSession ? `/sessions/${id}#messages` : `${campaignPath(id)}?tab=board`;
}

/** Loads the board of the session or the campaign with this id. The caller checks access. */
export async function loadBoard(context: { loaders: Loaders }, id: string): Promise<Board | null> {
  const session = await loadSession(context, id);
  if (session) return boardOfSession(session);
  const campaign = await loadCampaign(context, id);
  return campaign && boardOfCampaign(campaign);
}

export function boardIdOf({ gameSessionId, campaignId }: SessionOrCampaignArgs): string {
  return gameSessionId ?? campaignId ?? '';
}

/** Returns null both for a missing board and for one that the viewer may not read. */
export async function findBoard(context: SignedInContext, owner: Owner): Promise<Board | null> {
  const id = boardIdOf(owner);
  const board = isUuid(id) ? await loadBoard(context, id) : null;
  const isAsked = board !== null && isDeepStrictEqual(board.owner, owner);
  return isAsked && board.readerIds.includes(context.viewer.id) ? board : null;
}

/** A board stays open after its session or campaign has ended. */
export async function lockBoard(
  transaction: EntityManager,
  viewer: Viewer,
  owner: Owner,
): Promise<Board> {
  if (owner.campaignId !== undefined) {
    await lockUser(transaction, viewer.id);
    return boardOfCampaign(await lockCampaign(transaction, viewer, owner.campaignId, 'takePart'));
  }
  const request = { id: owner.gameSessionId, capability: 'talk', purpose: 'play' } as const;
  return boardOfSession((await lockSession(transaction, viewer, request)).session);
}
