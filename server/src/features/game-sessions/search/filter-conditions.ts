import { z } from 'zod';
import {
  canIfPublic,
  MEMBER_ROLES,
  PENDING_ROLES,
} from '../../../../../rules/access/session-roles';
import { DURATION_LIMITS, FINISHED_STATUSES } from '../../../../../rules/game-sessions';
import { isUuid } from '../../../platform/ids';
import { searchText } from '../../../platform/search';
import { parseInput } from '../../../platform/validation';
import type { Viewer } from '../../../platform/viewer';
import { viewerCan, viewerHasRole } from '../access/role-conditions';
import type { GameSessionFilter } from './game-session-filter.input';
import { toSearchConditions } from './search-conditions';

/** SQL conditions on the alias `game`. `anyOf` is empty unless there is search text. */
export interface SessionConditions {
  allOf: string[];
  anyOf: string[];
  /** A WITH clause that the statement must start with, or nothing. */
  prefix: string;
  parameters: object;
}

const IS_UNFINISHED = 'game.status <> ALL(:finished)';

/** The first half follows from the second, and lets PostgreSQL use the index on starts. */
const ENDS_AFTER = `game.scheduled_at > CAST(:endsAfter AS timestamptz) - interval '${DURATION_LIMITS.max} minutes'
  AND game.scheduled_at + game.duration_minutes * interval '1 minute' > :endsAfter`;

const HAS_PLAYER = 'game.id IN (SELECT game_session_id FROM seats WHERE player_id = :playerId)';

const searchSchema = z.object({ search: searchText.nullish() });

/** Whether a filter matches only sessions in which the viewer has a role. */
export function isViewersOwn(filter: GameSessionFilter): boolean {
  return filter.viewerIsMember === true || filter.viewerIsInvitedOrWaiting === true;
}

/** Such a filter needs no check of the viewer's roles, which is slow to set up. */
function matchesOnlyVisible(filter: GameSessionFilter, viewer: Viewer): boolean {
  return isViewersOwn(filter) || (filter.isPublic === true && canIfPublic(viewer, 'see'));
}

/** Returns the conditions for the sessions that match the filter and that the viewer may see. */
export function toConditions(filter: GameSessionFilter, viewer: Viewer): SessionConditions {
  const { status, gameType, startsFrom, startsBefore, endsAfter, isFinished, ...others } = filter;
  const { isPublic, hasFreeSeats, viewerIsMember, viewerIsInvitedOrWaiting, ...rest } = others;
  const { statuses, gameMasterId, playerId, campaignId, ...text } = rest;
  const { search } = parseInput(searchSchema, text);
  const allOf = matchesOnlyVisible(filter, viewer) ? [] : [viewerCan(viewer, 'see')];
  if (status) allOf.push('game.status = :status');
  if (statuses) allOf.push('game.status = ANY(:statuses)');
  if (typeof gameMasterId === 'string')
    allOf.push(isUuid(gameMasterId) ? 'game.game_master_id = :gameMasterId' : 'false');
  if (typeof playerId === 'string') allOf.push(isUuid(playerId) ? HAS_PLAYER : 'false');
  if (typeof campaignId === 'string')
    allOf.push(isUuid(campaignId) ? 'game.campaign_id = :campaignId' : 'false');
  if (gameType) allOf.push('game.game_type = :gameType');
  if (startsFrom) allOf.push('game.scheduled_at >= :startsFrom');
  if (startsBefore) allOf.push('game.scheduled_at < :startsBefore');

  if (endsAfter) allOf.push(ENDS_AFTER);
  const booleanFilters: [boolean | null | undefined, string][] = [
    [isPublic, 'game.is_public'],
    [isFinished, `(NOT ${IS_UNFINISHED})`],
    [hasFreeSeats, `(game.seats_taken < game.max_players AND ${IS_UNFINISHED})`],
    [viewerIsMember, viewerHasRole(MEMBER_ROLES)],
    [viewerIsInvitedOrWaiting, `(${viewerHasRole(PENDING_ROLES)} AND ${IS_UNFINISHED})`],
  ];
  for (const [wanted, condition] of booleanFilters) {
    if (typeof wanted === 'boolean') allOf.push(wanted ? condition : `NOT ${condition}`);
  }

  const searched = search ? toSearchConditions(search) : null;
  return {
    allOf,
    anyOf: searched?.anyOf ?? [],
    prefix: '',
    parameters: {
      ...filter,
      ...searched?.parameters,
      viewerId: viewer.id,
      finished: FINISHED_STATUSES,
    },
  };
}
