import { FINISHED_STATUSES, GAME_SESSION_STATUSES } from '../../../../../../rules/game-sessions';
import type { Filter } from '../../../../../../rules/query-state';

export const ACTIONS = {
  users: ['setRole', 'suspend', 'restore'],
  gameSessions: ['cancel', 'delete'],
  seats: [],
  campaigns: ['endCampaigns', 'deleteCampaigns'],
} as const;

export type ActionName = (typeof ACTIONS)[keyof typeof ACTIONS][number];

/**
 * This is captured when the dialog opens, so later changes on the page cannot alter what is
 * confirmed.
 */
export interface PendingAction {
  action: ActionName;
  filter: Filter;
  expectedCount: number;
}

export function isDestructive(action: ActionName): boolean {
  return action !== 'setRole' && action !== 'restore';
}

/** Narrows a filter to the matches that an action would change. Null if it would change them all. */
export function narrowTo(action: ActionName, filter: Filter): Filter | null {
  if (action === 'cancel') {
    const wanted = (filter.status as string[] | undefined) ?? GAME_SESSION_STATUSES;
    const finished: readonly string[] = FINISHED_STATUSES;
    return { ...filter, status: wanted.filter((status) => !finished.includes(status)) };
  }
  if (action !== 'suspend' && action !== 'restore') return null;
  const isSuspended = action === 'restore';
  return filter.isSuspended === !isSuspended ? { id: [] } : { ...filter, isSuspended };
}
