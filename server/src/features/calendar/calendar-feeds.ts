import { IsNull } from 'typeorm';
import {
  MEMBER_ROLES,
  userIdsWith,
  type SessionRole,
} from '../../../../rules/access/session-roles';
import { batchesOf } from '../../platform/batches';
import { siteUrl } from '../../platform/config';
import type { Services, SignedInContext } from '../../platform/context';
import { paced } from '../../platform/pacing';
import { hashToken, newToken } from '../accounts/secrets';
import { lockUser } from '../accounts/user-rows';
import { UserEntity } from '../accounts/user.entity';
import { viewerHasRole } from '../game-sessions/access/role-conditions';
import {
  CALENDAR_END,
  calendarStart,
  EMPTY_COMPONENT,
  writeEvent,
} from '../game-sessions/calendar-events/write-calendar';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';
import { readSessions } from '../game-sessions/records/session-with-roster';
import { CalendarFeedEntity } from './calendar-feed.entity';

const ROLES_IN_FEED: SessionRole[] = [...MEMBER_ROLES, 'CAMPAIGN_MEMBER'];
const PAST_DAYS = 90;
const MAX_EVENTS = 1000;
const SESSIONS_AT_A_TIME = 5;

/** Returns the feed's URL, which cannot be shown again. Any earlier URL stops working. */
export async function createCalendarFeed({ db, viewer, config }: SignedInContext): Promise<string> {
  const token = newToken();
  await db.transaction(async (transaction) => {
    await lockUser(transaction, viewer.id);
    await transaction.upsert(
      CalendarFeedEntity,
      { userId: viewer.id, tokenHash: hashToken(token) },
      ['userId'],
    );
  });
  return `${siteUrl(config)}/calendars/${token}.ics`;
}

export async function revokeCalendarFeed({ db, viewer }: SignedInContext): Promise<void> {
  await db.manager.delete(CalendarFeedEntity, { userId: viewer.id });
}

/**
 * Streams a calendar of the sessions that the token's owner runs or has a seat in, and of their
 * campaigns' dates. Returns null if the token is unknown or its owner is suspended.
 */
export async function openCalendarFeed(
  services: Services,
  token: string,
): Promise<AsyncIterable<string> | null> {
  const { db } = services;
  const feed = await db.manager.findOneBy(CalendarFeedEntity, { tokenHash: hashToken(token) });
  if (!feed) return null;
  const isActive = await db.manager.existsBy(UserEntity, {
    id: feed.userId,
    suspendedAt: IsNull(),
  });
  return isActive ? writeFeed(services, feed.userId) : null;
}

async function sessionIdsInFeed({ db }: Services, userId: string): Promise<string[]> {
  const rows = await db.manager
    .createQueryBuilder(GameSessionEntity, 'game')
    .select('game.id', 'id')
    .where(viewerHasRole(ROLES_IN_FEED), { viewerId: userId })
    .andWhere(`game.scheduledAt > now() - interval '${PAST_DAYS} days'`)
    .orderBy('game.scheduledAt')
    .limit(MAX_EVENTS)
    .getRawMany<{ id: string }>();
  return rows.map(({ id }) => id);
}

/** Reads a few sessions at a time as the client downloads, and lets other requests run between. */
async function* writeFeed(services: Services, userId: string): AsyncGenerator<string> {
  const { db, config } = services;
  yield calendarStart('Cotton Tree');

  const ids = await sessionIdsInFeed(services, userId);
  let eventCount = 0;
  for await (const batchIds of paced(batchesOf(ids, SESSIONS_AT_A_TIME))) {
    const batch = await readSessions(db.manager, batchIds);
    // Check again, because the user may have been removed from a session during a slow download.
    const own = batch.filter((session) => userIdsWith(session, ROLES_IN_FEED).includes(userId));
    own.sort((a, b) => a.scheduledAt.getTime() - b.scheduledAt.getTime());
    eventCount += own.length;
    yield own.map((session) => writeEvent(config, session)).join('');
  }
  yield eventCount > 0 ? CALENDAR_END : EMPTY_COMPONENT + CALENDAR_END;
}
