import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { SPOTS, SPOTS_PER_SIDE, withSpots, type Spot } from '../../../../../rules/scene/zone-spots';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { tint } from '../../../ui/theme/palettes';
import { useUpdateSceneMutation } from '../changes.generated';
import { backdropStyleOf } from '../scene/backdrop';
import { gridAreaOf, ZONE_GAPS, ZoneLinks, type PlacedZone } from '../scene/zone-links';
import { ZoneSign } from '../scene/zone-sign';
import type { TableProps } from '../table-props';

const MAP = {
  display: 'grid',
  gridTemplateColumns: `repeat(${SPOTS_PER_SIDE}, minmax(0, 1fr))`,
  gridAutoRows: { xs: 'minmax(56px, auto)', sm: 'minmax(110px, auto)' },
  gap: `${ZONE_GAPS.row}px ${ZONE_GAPS.column}px`,
  p: 0.75,
  mx: { xs: -1.5, sm: 0 },
  borderRadius: 1,
  bgcolor: 'background.default',
};

const SPOT = {
  border: '1px dashed',
  borderRadius: 1.5,
  bgcolor: tint('#0C1715', 20),
};

/** A zone that is already on the spot changes places with the moved one. */
function withMove(zones: PlacedZone[], moved: PlacedZone, spot: Spot): PlacedZone[] {
  return zones.map((zone) => {
    if (zone.id === moved.id) return { ...zone, spot };
    return zone.spot === spot ? { ...zone, spot: moved.spot } : zone;
  });
}

/** Places zones over the backdrop. Like a token, a zone is moved by choosing it, and then a spot. */
export function PlaceZonesDialog({
  table,
  onClose,
}: TableProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['table', 'common']);
  const [updateScene] = useUpdateSceneMutation();
  const form = useForm<{ zones: PlacedZone[] }>({
    defaultValues: {
      zones: withSpots(table.scene.zones).map(({ id, name, spot }) => ({ id, name, spot })),
    },
  });
  const zones = useWatch({ control: form.control, name: 'zones' });
  const [selectedId, setSelectedId] = useState<string | null>(null);
  const selected = zones.find(({ id }) => id === selectedId);

  function choose(spot: Spot, zone: PlacedZone | undefined): void {
    if (!selected) return setSelectedId(zone?.id ?? null);
    form.setValue('zones', withMove(zones, selected, spot), { shouldDirty: true });
    setSelectedId(null);
  }

  return (
    <FormDialog
      form={form}
      title={t('scene.place')}
      confirmLabel={t('common:actions.save')}
      onClose={onClose}
      save={(input) => updateScene({ variables: { gameSessionId: table.gameSession.id, input } })}
    >
      <Box data-theme="dark" sx={MAP} style={backdropStyleOf(table.scene)}>
        {SPOTS.map((spot) => {
          const zone = zones.find((candidate) => candidate.spot === spot);
          const isSelected = zone !== undefined && zone === selected;
          return (
            <ButtonBase
              key={spot}
              aria-label={t('scene.spot', {
                spot: t(`scene.spots.${spot}`),
                zone: zone?.name ?? t('scene.freeSpot'),
              })}
              aria-pressed={zone && isSelected}
              aria-disabled={!zone && !selected}
              onClick={() => choose(spot, zone)}
              sx={{ ...SPOT, borderColor: selected ? 'primary.main' : 'text.secondary' }}
              style={{ gridArea: gridAreaOf(spot) }}
            >
              {zone && <ZoneSign name={zone.name} isLit={isSelected} />}
            </ButtonBase>
          );
        })}
        <ZoneLinks zones={zones} />
      </Box>
      <div>
        <Typography role="status">
          {selected ? t('scene.chooseSpot', { zone: selected.name }) : t('scene.chooseZone')}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {t('scene.placeHint')}
        </Typography>
      </div>
    </FormDialog>
  );
}
