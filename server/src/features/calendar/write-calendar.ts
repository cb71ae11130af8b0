import { endOf, type GameSessionStatus } from '../../../../rules/game-sessions';
import { siteUrl, type Config } from '../../platform/config';
import type { GameSessionEntity } from '../game-sessions/records/game-session.entity';
import { contentLine, instantLine, textLine } from './content-lines';

const STATUSES: Partial<Record<GameSessionStatus, string>> = {
  PENDING: 'TENTATIVE',
  CANCELLED: 'CANCELLED',
};

/** A calendar must have at least one component, so an empty feed gets this invisible one. */
export const EMPTY_COMPONENT = [
  'BEGIN:VTIMEZONE',
  'TZID:UTC',
  'BEGIN:STANDARD',
  'DTSTART:19700101T000000',
  'TZOFFSETFROM:+0000',
  'TZOFFSETTO:+0000',
  'END:STANDARD',
  'END:VTIMEZONE',
  '',
].join('\r\n');

export const CALENDAR_END = contentLine('END', 'VCALENDAR');

export function calendarStart(name?: string): string {
  return [
    contentLine('BEGIN', 'VCALENDAR'),
    contentLine('VERSION', '2.0'),
    contentLine('PRODID', '-//Cotton Tree//Sessions//EN'),
    ...(name ? [textLine('NAME', name), textLine('X-WR-CALNAME', name)] : []),
  ].join('');
}

/**
 * Writes a session as an event. The directions are left out, because people share calendars, and a
 * calendar keeps its copy after the player is removed.
 */
export function writeEvent(config: Config, session: GameSessionEntity): string {
  return [
    contentLine('BEGIN', 'VEVENT'),
    // The UID must never change, so it does not use the site's host name.
    contentLine('UID', `${session.id}@cotton-tree`),
    contentLine('SEQUENCE', String(session.version - 1)),
    instantLine('DTSTAMP', session.updatedAt),
    instantLine('DTSTART', session.scheduledAt),
    instantLine('DTEND', endOf(session)),
    textLine('SUMMARY', session.title),
    textLine('LOCATION', session.location),
    textLine('DESCRIPTION', session.description),
    contentLine('URL;VALUE=URI', `${siteUrl(config)}/sessions/${session.id}`),
    contentLine('STATUS', STATUSES[session.status] ?? 'CONFIRMED'),
    contentLine('END', 'VEVENT'),
  ].join('');
}

/** Writes a whole calendar file that holds one session. */
export function writeCalendar(config: Config, session: GameSessionEntity): string {
  return calendarStart() + writeEvent(config, session) + CALENDAR_END;
}
