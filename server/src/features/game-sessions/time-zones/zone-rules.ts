// All of the server's time zone rules come from here. Node's own are as old as the Node release.
import moment, { type MomentZone } from 'moment-timezone';
import { YEAR_LIMITS } from '../../../../../rules/scheduling/schedule';
import { toLocalStart, type TimeZoneRules } from '../../../../../rules/scheduling/time-zones';

/** Abbreviations are refused, because they mean different zones to different people. */
const ZONE_NAME = /^(UTC|GMT|[A-Z]+\/[\w/+-]{1,60})$/i;

const FIRST_INSTANT = Date.UTC(YEAR_LIMITS.min - 1, 0);
const LAST_INSTANT = Date.UTC(YEAR_LIMITS.max + 2, 0);

/** The cache is keyed by the zone's proper name, so it holds at most the 600 or so that exist. */
const rulesByName = new Map<string, TimeZoneRules>();

function toRules({ name, untils, offsets }: MomentZone): TimeZoneRules {
  const first = untils.findIndex((until) => until > FIRST_INSTANT);
  const last = untils.findIndex((until) => until > LAST_INSTANT);
  return {
    name,
    changes: untils.slice(first, last),
    // Moment counts minutes behind UTC. `0 - behind` avoids the -0 that `-behind` can produce.
    offsets: offsets.slice(first, last + 1).map((behind) => 0 - behind),
  };
}

/** Returns the zone with this name, ignoring case, or null if there is none. */
export function findZone(name: string): TimeZoneRules | null {
  const zone = ZONE_NAME.test(name) ? moment.tz.zone(name) : null;
  if (!zone) return null;
  const rules = rulesByName.get(zone.name) ?? toRules(zone);
  rulesByName.set(zone.name, rules);
  return rules;
}

/** Throws for an unknown zone, so use it only for a name that was validated or stored. */
export function zoneNamed(name: string): TimeZoneRules {
  const zone = findZone(name);
  if (!zone) throw new Error(`There is no time zone named ${name}.`);
  return zone;
}

/** Returns a session's start as a local time in the session's own zone. */
export function localStartOf(session: { scheduledAt: Date; timeZone: string }): string {
  return toLocalStart(session.scheduledAt, zoneNamed(session.timeZone));
}
