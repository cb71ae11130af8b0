import ical, { ICalEventStatus } from 'ical-generator';
import { endOf, type GameSessionStatus } from '../../../../../rules/game-sessions';
import { siteUrl, type Config } from '../../../platform/config';
import type { GameSessionEntity } from '../../game-sessions/game-session.entity';

const STATUSES: Partial<Record<GameSessionStatus, ICalEventStatus>> = {
  PENDING: ICalEventStatus.TENTATIVE,
  CANCELLED: ICalEventStatus.CANCELLED,
};

/** A calendar must have at least one component, and this is one that shows nothing. */
const UTC_ZONE = [
  'BEGIN:VTIMEZONE',
  'TZID:UTC',
  'BEGIN:STANDARD',
  'DTSTART:19700101T000000',
  'TZOFFSETFROM:+0000',
  'TZOFFSETTO:+0000',
  'END:STANDARD',
  'END:VTIMEZONE',
  'END:VCALENDAR',
].join('\r\n');

/** RFC 5545, with times in UTC. A session's version is its SEQUENCE. */
export function writeCalendar(
  config: Config,
  sessions: GameSessionEntity[],
  name?: string,
): string {
  const calendar = ical({ name, prodId: { company: 'Cotton Tree', product: 'Sessions' } });
  for (const session of sessions) {
    calendar.createEvent({
      // Not the site's host, which can change while calendars remember.
      id: `${session.id}@cotton-tree`,
      sequence: session.version - 1,
      stamp: session.updatedAt,
      start: session.scheduledAt,
      end: endOf(session),
      summary: session.title,
      description: session.description,
      location: session.location,
      url: `${siteUrl(config)}/sessions/${session.id}`,
      status: STATUSES[session.status] ?? ICalEventStatus.CONFIRMED,
    });
  }
  const text = calendar.toString().trimEnd();
  return `${sessions.length > 0 ? text : text.replace(/END:VCALENDAR$/, UTC_ZONE)}\r\n`;
}
