import { useState } from 'react';
import type { RosterSeatFragment } from '../session.generated';

interface RosterChanges {
  arrived: RosterSeatFragment[];
  departed: RosterSeatFragment[];
}

function absentFrom(others: RosterSeatFragment[]): (seat: RosterSeatFragment) => boolean {
  return (seat) => !others.some(({ id }) => id === seat.id);
}

/**
 * Returns who last joined or left. It compares rosters, so it includes changes missed while
 * offline.
 */
export function useRosterChanges(seats: RosterSeatFragment[]): RosterChanges {
  const [known, setKnown] = useState(seats);
  const [changes, setChanges] = useState<RosterChanges>({ arrived: [], departed: [] });

  const arrived = seats.filter(absentFrom(known));
  const departed = known.filter(absentFrom(seats));
  if (arrived.length > 0 || departed.length > 0) {
    setKnown(seats);
    setChanges({ arrived, departed });
  }
  return changes;
}
