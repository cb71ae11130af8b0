import { endOf, type GameSessionStatus } from '../../../../../rules/game-sessions';
import { type Config, siteUrl } from '../../../platform/config';
import type { CalendarPart } from '../../../platform/mail/render-letter';
import { senderAddress } from '../../../platform/mail/send-letter';
import type { GameSessionEntity } from '../records/game-session.entity';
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

export type CalendarEvent = Pick<
  GameSessionEntity,
  'id' | 'version' | 'updatedAt' | 'scheduledAt' | 'durationMinutes' | 'title' | 'status'
> &
  Partial<Pick<GameSessionEntity, 'location' | 'description'>> & {
    /** This replaces the link to the session's page. */
    url?: string;
  };

/**
 * Writes a session as an event. The directions are left out, because people share calendars, and a
 * calendar keeps its copy after the player is removed.
 */
export function writeEvent(config: Config, event: CalendarEvent, people: string[] = []): string {
  const url = event.url ?? `${siteUrl(config)}/sessions/${event.id}`;
  return [
    contentLine('BEGIN', 'VEVENT'),
    // The UID must never change, so it does not use the site's host name.
    contentLine('UID', `${event.id}@cotton-tree`),
    contentLine('SEQUENCE', String(event.version - 1)),
    instantLine('DTSTAMP', event.updatedAt),
    instantLine('DTSTART', event.scheduledAt),
    instantLine('DTEND', endOf(event)),
    textLine('SUMMARY', event.title),
    textLine('LOCATION', event.location ?? ''),
    // Google and Outlook do not show URL, so the description has the link too.
    textLine('DESCRIPTION', [event.description, url].filter(Boolean).join('\n\n')),
    contentLine('URL;VALUE=URI', url),
    contentLine('STATUS', STATUSES[event.status] ?? 'CONFIRMED'),
    ...people,
    contentLine('END', 'VEVENT'),
  ].join('');
}

/** Writes a whole calendar file that holds one session. */
export function writeCalendar(config: Config, session: GameSessionEntity): string {
  return calendarStart() + writeEvent(config, session) + CALENDAR_END;
}

function mailto(address: string): string {
  return `mailto:${encodeURIComponent(address).replace('%40', '@').replaceAll('%2B', '+')}`;
}

/**
 * Writes the calendar part of a mail (RFC 5546), which adds, updates or cancels the reader's entry.
 * The site is the organizer, so that the game master's address stays private.
 */
export function writeCalendarPart(config: Config, event: CalendarEvent, to: string): CalendarPart {
  const method = event.status === 'CANCELLED' ? 'CANCEL' : 'REQUEST';
  const people = [
    contentLine('ORGANIZER;CN=Cotton Tree', mailto(senderAddress(config))),
    contentLine('ATTENDEE;RSVP=FALSE', mailto(to)),
  ];
  const stamped = writeEvent(config, { ...event, updatedAt: new Date() }, people);
  return {
    method,
    content: calendarStart() + contentLine('METHOD', method) + stamped + CALENDAR_END,
  };
}
