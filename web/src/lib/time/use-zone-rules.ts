import type { TimeZoneRules } from '../../../../rules/scheduling/time-zones';
import { useTimeZoneQuery } from './time-zone.generated';

/**
 * Returns the server's rules for a zone: undefined while loading, and null if there is no such
 * zone.
 */
export function useZoneRules(name: string): TimeZoneRules | null | undefined {
  return useTimeZoneQuery({ variables: { name }, context: { isBackground: true } }).data?.timeZone;
}
