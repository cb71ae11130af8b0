import { IsNull } from 'typeorm';
import { siteUrl } from '../../../platform/config';
import type { Services, SignedInContext } from '../../../platform/context';
import { hashToken, newToken } from '../../accounts/secrets';
import { lockUser } from '../../accounts/user-rows';
import { UserEntity } from '../../accounts/user.entity';
import { GameSessionEntity } from '../../game-sessions/game-session.entity';
import { IS_MEMBER } from '../../game-sessions/game-session.policy';
import { CalendarFeedEntity } from './calendar-feed.entity';
import { writeCalendar } from './write-calendar';

const PAST_DAYS = 90;
const MAX_EVENTS = 1000;

/** Gives the feed's address, which cannot be shown again. Any earlier one stops working. */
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

/** The sessions that the token's owner runs or has a seat in, or null for a token that does not work. */
export async function readCalendarFeed(
  { db, config }: Services,
  token: string,
): Promise<string | null> {
  const feed = await db.manager.findOneBy(CalendarFeedEntity, { tokenHash: hashToken(token) });
  if (!feed || !(await db.manager.existsBy(UserEntity, { id: feed.userId, suspendedAt: IsNull() })))
    return null;

  const sessions = await db.manager
    .createQueryBuilder(GameSessionEntity, 'game')
    .where(IS_MEMBER, { viewerId: feed.userId })
    .andWhere(`game.scheduledAt > now() - interval '${PAST_DAYS} days'`)
    .orderBy('game.scheduledAt')
    .limit(MAX_EVENTS)
    .getMany();
  return writeCalendar(config, sessions, 'Cotton Tree');
}
