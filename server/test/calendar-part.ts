import ICAL from 'ical.js';
import type { ParsedMail } from 'mailparser';

/** Reads a mail's calendar part with a library that the site does not use. */
export function calendarPartOf(letter: ParsedMail): Record<string, unknown> {
  const part = letter.attachments.find(({ contentType }) => contentType === 'text/calendar');
  const calendar = ICAL.Component.fromString(part?.content.toString() ?? '');
  const properties = calendar.getFirstSubcomponent('vevent')?.getAllProperties() ?? [];
  return {
    method: calendar.getFirstPropertyValue('method'),
    ...Object.fromEntries(
      properties.map((property) => [property.name, String(property.getFirstValue())]),
    ),
  };
}
