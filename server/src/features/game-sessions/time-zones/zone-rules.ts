// The server's only source of time zone rules. Node's own are as old as its release.
import moment, { type MomentZone } from 'moment-timezone';
import { YEAR_LIMITS } from '../../../../../rules/scheduling/schedule';
import { toLocalStart, type TimeZoneRules } from '../../../../../rules/scheduling/time-zones';

/** Abbreviations are refused, because they mean different zones to different people. */
const ZONE_NAME = /^(UTC|GMT|[A-Z]+\/[\w/+-]{1,60})$/i;

const FIRST_INSTANT = Date.UTC(YEAR_LIMITS.min - 1, 0);
const LAST_INSTANT = Date.UTC(YEAR_LIMITS.max + 2, 0);

/** By the zone's proper name, so it holds at most the 600 or so that exist. */
const rulesByName = new Map<string, TimeZoneRules>();

function toRules({ name, untils, offsets }: MomentZone): TimeZoneRules {
  const first = untils.findIndex((until) => until > FIRST_INSTANT);
  const last = untils.findIndex((until) => until > LAST_INSTANT);
  return {
    name,
    changes: untils.slice(first, last),
    // Moment counts minutes behind UTC. Subtracting, unlike negating, never gives -0.
    offsets: offsets.slice(first, last + 1).map((behind) => 0 - behind),
  };
}

/** Null unless this names a zone. Its case does not matter. */
export function findZone(name: string): TimeZoneRules | null {
  const zone = ZONE_NAME.test(name) ? moment.tz.zone(name) : null;
  if (!zone) return null;
  const rules = rulesByName.get(zone.name) ?? toRules(zone);
  rulesByName.set(zone.name, rules);
  return rules;
}

/** For a name that has been checked or stored. */
export function zoneNamed(name: string): TimeZoneRules {
  const zone = findZone(name);
  if (!zone) throw new Error(`There is no time zone named ${name}.`);
  return zone;
}

/** A session's start as the clocks at its table show it. */
export function localStartOf(session: { scheduledAt: Date; timeZone: string }): string {
  return toLocalStart(session.scheduledAt, zoneNamed(session.timeZone));
}
