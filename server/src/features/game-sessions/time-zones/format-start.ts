import type { Language } from '../../../../../rules/languages';
import { formatLocalStart } from '../../../../../rules/scheduling/time-zones';
import { localStartOf } from './zone-rules';

/** Mail cannot know the reader's zone, so it gives the table's, by name. */
export function formatStart(
  session: { scheduledAt: Date; timeZone: string },
  language: Language,
): string {
  const style = { dateStyle: 'full', timeStyle: 'short' } as const;
  const time = formatLocalStart(localStartOf(session), language, style);
  return `${time} (${session.timeZone.replaceAll('_', ' ')})`;
}
