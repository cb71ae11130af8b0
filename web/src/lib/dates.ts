const LONG_DATE = { weekday: 'long', year: 'numeric', month: 'long', day: 'numeric' } as const;
const TIME = { hour: '2-digit', minute: '2-digit' } as const;

export function viewerTimeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** Such as "Sunday, March 14, 2027 at 07:00 PM", in the viewer's zone unless another is given. */
export function formatDateTime(
  instant: string | Date,
  language: string,
  timeZone?: string,
): string {
  return new Date(instant).toLocaleString(language, { ...LONG_DATE, ...TIME, timeZone });
}

export function formatDate(instant: string, language: string): string {
  return new Date(instant).toLocaleDateString(language, { dateStyle: 'long' });
}

export function formatShortDate(instant: string, language: string): string {
  return new Date(instant).toLocaleDateString(language);
}

export function formatShortDateTime(instant: string, language: string): string {
  const date = { year: 'numeric', month: 'numeric', day: 'numeric' } as const;
  return new Date(instant).toLocaleString(language, { ...date, ...TIME });
}

export function formatTime(instant: string | Date, language: string): string {
  return new Date(instant).toLocaleTimeString(language, TIME);
}

export function formatDuration(minutes: number, language: string): string {
  const [amount, unit] =
    minutes % 30 === 0 && minutes >= 60 ? [minutes / 60, 'hour'] : [minutes, 'minute'];
  return amount.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
}

/** How far a zone's clocks are ahead of the viewer's at an instant, in minutes. */
export function clockGap(instant: string | Date, timeZone: string): number {
  const date = new Date(instant);
  try {
    const named = date.toLocaleString('en', { timeZone, timeZoneName: 'longOffset' });
    const [, sign = '+', hours = '0', minutes = '0'] = /GMT([+-])(\d+):(\d+)/.exec(named) ?? [];
    return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) + date.getTimezoneOffset();
  } catch {
    // An old browser may not know a new zone.
    return 0;
  }
}

/** The viewer's wall-clock time, as a datetime-local input holds it. */
export function toLocalInput(instant: string | number): string {
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** The table's own time, or null where the viewer's clock shows the same. */
export function formatTableTime(
  instant: string,
  language: string,
  timeZone: string,
): string | null {
  try {
    if (formatDateTime(instant, language, timeZone) === formatDateTime(instant, language))
      return null;
    return new Date(instant).toLocaleString(language, { weekday: 'long', ...TIME, timeZone });
  } catch {
    // An old browser may not know a new zone.
    return null;
  }
}

/** "America/Port_of_Spain" as "Port of Spain". */
export function zoneLabel(timeZone: string): string {
  const place = timeZone.slice(timeZone.lastIndexOf('/') + 1);
  // Etc/GMT+5 is five hours behind GMT, so its last part alone would mislead.
  return timeZone.startsWith('Etc/') ? timeZone : place.replaceAll('_', ' ');
}

/** The instant at which a day such as 2027-03-14 begins for the viewer, `daysLater` days on. */
export function startOfDay(day: string, daysLater = 0): string {
  const start = new Date(`${day}T00:00`);
  start.setDate(start.getDate() + daysLater);
  return start.toISOString();
}

export function isDay(text: string): boolean {
  return /^[12]\d{3}-\d{2}-\d{2}$/.test(text) && !Number.isNaN(Date.parse(`${text}T00:00`));
}
