import { toPlainNotation } from '../text';

const DAY = /^([12]\d{3})([-/.])(\d{1,2})\2(\d{1,2})$/;
const TIME = /^(\d{1,2})[:h](\d{2})(?::(\d{2}))? ?(?:([ap])\.? ?m\.?)?$/i;

/** In 7/2/2027 the month may come first or second, depending on who wrote it. */
export function isAmbiguousDate(text: string): boolean {
  return /^\d{1,2}([-/.])\d{1,2}\1\d{2,4}(?!\d)/.test(toPlainNotation(text));
}

function twoDigits(value: string | number): string {
  return String(value).padStart(2, '0');
}

/** Reads a day that starts with its year, and returns it as 2027-03-14. Null if there is none. */
export function parseDay(text: string): string | null {
  const [, year, , month = '', day = ''] = DAY.exec(toPlainNotation(text)) ?? [];
  if (!year) return null;
  const iso = `${year}-${twoDigits(month)}-${twoDigits(day)}`;
  // JavaScript reads 31 April as 1 May, so the day must come back as it was written.
  return new Date(iso).toJSON()?.startsWith(iso) ? iso : null;
}

function parseTime(text: string): string | null {
  const [, hours, minutes, seconds = '00', half] = TIME.exec(text) ?? [];
  const typedHour = Number(hours);
  const isHour = half ? typedHour >= 1 && typedHour <= 12 : typedHour <= 23;
  if (!isHour || Number(minutes) > 59 || Number(seconds) > 59) return null;
  const hour = half ? (typedHour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : typedHour;
  return `${twoDigits(hour)}:${minutes}:${seconds}`;
}

/** Reads `2027-03-14T19:30` or `2027/3/14 7:30 pm`, and returns it as 2027-03-14T19:30:00. */
export function parseLocalTime(text: string): string | null {
  const [, dayText = '', timeText = ''] =
    /^([^ ,T]+)(?:T|,? )(.+)$/i.exec(toPlainNotation(text)) ?? [];
  const [day, time] = [parseDay(dayText), parseTime(timeText)];
  return day && time && `${day}T${time}`;
}
