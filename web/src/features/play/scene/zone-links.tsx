import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { distanceBetween, type Zone } from '../../../../../rules/scene/scene';
import { cellOf, type Spot } from '../../../../../rules/scene/zone-spots';

export type PlacedZone = Zone & { spot: Spot };

/** A grid of zones leaves these gaps, in pixels, for the links to cross. */
export const ZONE_GAPS = { column: 8, row: 14 };

const OVERHANG = 4;
const THICKNESS = 6;
const BAR = { bgcolor: 'success.main', borderRadius: 1, boxShadow: '0 0 0 1px #0C1715' };
const LINK = { ...BAR, pointerEvents: 'none', position: 'relative' };

const RIGHTWARD = {
  ...LINK,
  placeSelf: 'center end',
  width: ZONE_GAPS.column + 2 * OVERHANG,
  height: THICKNESS,
  left: ZONE_GAPS.column + OVERHANG,
};
const DOWNWARD = {
  ...LINK,
  placeSelf: 'end center',
  width: THICKNESS,
  height: ZONE_GAPS.row + 2 * OVERHANG,
  top: ZONE_GAPS.row + OVERHANG,
};

export function gridAreaOf(spot: Spot): string {
  const { row, column } = cellOf(spot);
  return `${row + 1} / ${column + 1}`;
}

export function neighboursOf(zones: PlacedZone[], zoneId: string): PlacedZone[] {
  return zones.filter(({ id }) => distanceBetween(zones, zoneId, id) === 'NEAR');
}

/** Draws a bar between each two zones that are Near. It goes inside the grid that holds them. */
export function ZoneLinks({ zones }: { zones: PlacedZone[] }): ReactNode {
  return zones.flatMap((zone) => {
    const from = cellOf(zone.spot);
    return neighboursOf(zones, zone.id).map(({ id, spot }) => {
      const to = cellOf(spot);
      // Each pair is drawn once, from its upper or left zone.
      if (to.row < from.row || to.column < from.column) return null;
      return (
        <Box
          key={`${zone.id} ${id}`}
          sx={to.row === from.row ? RIGHTWARD : DOWNWARD}
          style={{ gridArea: gridAreaOf(zone.spot) }}
        />
      );
    });
  });
}

/** Says what the bars mean. */
export function ZoneLinksKey(): ReactNode {
  const { t } = useTranslation('table');
  return (
    <Typography
      variant="caption"
      sx={{ alignSelf: 'center', px: 1, borderRadius: 1, bgcolor: 'background.default' }}
    >
      <Box
        component="span"
        sx={{ ...BAR, display: 'inline-block', width: 16, height: THICKNESS, mr: 0.75 }}
      />
      {t('scene.linksKey')}
    </Typography>
  );
}
