import type { GraphQLResolveInfo } from 'graphql';
import { propertiesRead } from '../../../platform/fast-paths/reads';
import { named, subfields } from '../../../platform/graphql/subfields';
import type { SessionParts } from '../records/session-with-roster';

/** Returns the session and seat properties that a GraphQL query for a page of sessions needs. */
export function sessionPartsSelectedBy(info: GraphQLResolveInfo): SessionParts {
  const ofSession = subfields(info, named(subfields(info, info.fieldNodes), 'nodes'));
  const session = propertiesRead(info, 'GameSession', ofSession);
  if (!session) return {};

  const ofSeat = subfields(info, named(ofSession, 'seats', 'viewerSeat'));
  const seat = propertiesRead(info, 'Seat', ofSeat);
  // `viewerSeat` needs `playerId` to find the seat.
  return { session, seat: seat && [...seat, 'playerId'] };
}
