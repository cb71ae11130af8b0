import { blankQuery, type QueryState } from './query-state';

/** The queries that every site has. Their dates are relative, so they never go stale. */
export const READY_QUESTIONS = {
  neverPlayed: {
    ...blankQuery('users'),
    filter: { hostedCount: { max: 0 }, attendedCount: { max: 0 } },
    columns: ['displayName', 'email', 'characterCount', 'seatCount', 'createdAt'],
  },
  notSeen: {
    ...blankQuery('users'),
    filter: { lastCameAt: { beforeNowPlusDays: -60 } },
    columns: ['displayName', 'email', 'attendedCount', 'lastCameAt'],
    orderBy: 'lastCameAt',
  },
  noShows: {
    ...blankQuery('users'),
    filter: { noShowCount: { min: 1 } },
    columns: ['displayName', 'email', 'noShowCount', 'attendedCount', 'lastPlayedAt'],
    orderBy: 'noShowCount',
  },
  classesPlayed: { ...blankQuery('seats'), filter: { hasPlayed: true }, groupBy: ['className'] },
  cancellingHosts: {
    ...blankQuery('users'),
    filter: { cancelledCount: { min: 1 } },
    columns: ['displayName', 'email', 'cancelledCount', 'hostedCount'],
    orderBy: 'cancelledCount',
  },
  freeSeats: {
    ...blankQuery('gameSessions'),
    filter: { freeSeats: { min: 1 }, scheduledAt: { fromNowPlusDays: 0, beforeNowPlusDays: 7 } },
    columns: ['title', 'gameMasterName', 'scheduledAt', 'freeSeats', 'isPublic'],
    orderBy: 'scheduledAt',
    direction: 'ASC',
  },
  playersByMonth: {
    ...blankQuery('seats'),
    filter: { hasPlayed: true },
    groupBy: ['scheduledAt'],
    count: 'people',
  },
} satisfies Record<string, QueryState>;

export type ReadyQuestion = keyof typeof READY_QUESTIONS;
export const READY_QUESTION_NAMES = Object.keys(READY_QUESTIONS) as ReadyQuestion[];
