import { useWatch, type Control } from 'react-hook-form';
import type { TimeZoneRules } from '../../../../../rules/scheduling/time-zones';
import { useDebounced } from '../../../lib/forms/use-debounced';
import { useZoneRules } from '../../../lib/time/use-zone-rules';
import type { SessionValues } from './session-values';
import { zoneNameIn } from './zone-text';

/**
 * Returns the rules of the zone in the form: undefined while loading, and null if there is no such
 * zone.
 */
export function useTypedZone(control: Control<SessionValues>): TimeZoneRules | null | undefined {
  const name = zoneNameIn(useWatch({ control, name: 'timeZone' }));
  const settled = useDebounced(name);
  const zone = useZoneRules(settled);
  return settled === name ? zone : undefined;
}
