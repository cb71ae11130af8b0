import type { GraphQLResolveInfo } from 'graphql';
import { propertiesRead } from '../../../platform/fast-paths/reads';
import { named, subfields } from '../../../platform/graphql/subfields';
import type { SessionParts } from '../records/session-with-roster';

/** What a query for a page of sessions will read of them. */
export function partsWantedBy(info: GraphQLResolveInfo): SessionParts {
  const ofSession = subfields(info, named(subfields(info, info.fieldNodes), 'nodes'));
  const session = propertiesRead(info, 'GameSession', ofSession);
  if (!session) return {};

  const ofSeat = subfields(info, named(ofSession, 'seats', 'viewerSeat'));
  const seat = propertiesRead(info, 'Seat', ofSeat);
  // The viewer's seat is found by its player.
  return { session, seat: seat && [...seat, 'playerId'] };
}
