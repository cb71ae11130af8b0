import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { cellOf, SPOTS, SPOTS_PER_SIDE, withSpots } from '../../../../../rules/scene/zone-spots';
import type { TableProps } from '../table-props';
import type { TableTurnFragment, TableViewFragment } from '../table.generated';
import { ZoneArea } from './zone-area';
import { neighboursOf, ZONE_GAPS, ZoneLinks, type PlacedZone } from './zone-links';

interface ZoneGridProps extends TableProps {
  /** The token that is about to be moved. */
  selected: TableTurnFragment | undefined;
  onMove: (turnId: string, zoneId: string) => void;
  renderTokens: (zoneId: string) => ReactNode;
}

/** Rows grow with their tokens, and empty ones give way, so nothing can overlap. */
const GRID = {
  flex: '1 0 auto',
  display: 'grid',
  gridTemplateRows: `repeat(${SPOTS_PER_SIDE}, auto)`,
  gap: `${ZONE_GAPS.row}px ${ZONE_GAPS.column}px`,
};

const CROWD = 3;

/** A column with a crowd is wider. One or two zones that were never placed share the whole width. */
function columnsOf({ scene, turnOrder }: TableViewFragment, zones: PlacedZone[]): string {
  const isAnyPlaced = scene.zones.some(({ spot }) => spot);
  const length = isAnyPlaced ? SPOTS_PER_SIDE : Math.min(zones.length, SPOTS_PER_SIDE);
  const crowdedColumns = zones
    .filter(({ id }) => turnOrder.filter(({ zoneId }) => zoneId === id).length >= CROWD)
    .map(({ spot }) => cellOf(spot).column);
  const shares = Array.from({ length }, (_, column) => (crowdedColumns.includes(column) ? 3 : 2));
  return shares.map((share) => `minmax(0, ${share}fr)`).join(' ');
}

/** Lays the zones over the backdrop, each on its spot. */
export function ZoneGrid({ table, selected, onMove, renderTokens }: ZoneGridProps): ReactNode {
  // The keyboard and screen readers meet the zones in the order in which they are seen.
  const zones = withSpots(table.scene.zones).toSorted(
    (a, b) => SPOTS.indexOf(a.spot) - SPOTS.indexOf(b.spot),
  );
  return (
    <Box sx={GRID} style={{ gridTemplateColumns: columnsOf(table, zones) }}>
      {zones.map((zone) => (
        <ZoneArea
          key={zone.id}
          zone={zone}
          neighbours={neighboursOf(zones, zone.id)}
          selected={selected}
          onMove={onMove}
        >
          {renderTokens(zone.id)}
        </ZoneArea>
      ))}
      <ZoneLinks zones={zones} />
    </Box>
  );
}
