import type { Language } from '../../../../../rules/languages';
import { formatLocalStart } from '../../../../../rules/scheduling/time-zones';
import { localStartOf } from './zone-rules';

/** Formats the start in the session's zone, and names it, since a mail's reader may be anywhere. */
export function formatStart(
  session: { scheduledAt: Date; timeZone: string },
  language: Language,
): string {
  const style = { dateStyle: 'full', timeStyle: 'short' } as const;
  const time = formatLocalStart(localStartOf(session), language, style);
  return `${time} (${session.timeZone.replaceAll('_', ' ')})`;
}
