import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { STAT_NAMES } from '../../../../../rules/sheet/stats';
import type { SheetView } from './sheet-view';

export function StatTiles({ sheet }: { sheet: SheetView }): ReactNode {
  const { t } = useTranslation();
  return (
    <Box component="dl" sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, m: 0 }}>
      {STAT_NAMES.map((stat) => (
        <Tile key={stat} label={t(`game.stat.${stat}`)} value={sheet.stats[stat]} />
      ))}
      <Tile label={t('game.hp')} value={`${sheet.hp}/${sheet.maxHp}`} color="error" />
      <Tile label={t('game.defence')} value={sheet.defence} />
    </Box>
  );
}

function Tile({
  label,
  value,
  color,
}: {
  label: string;
  value: ReactNode;
  color?: 'error';
}): ReactNode {
  return (
    <Box
      sx={{
        flex: '1 0 62px',
        display: 'flex',
        flexDirection: 'column-reverse',
        alignItems: 'center',
        px: 0.5,
        py: 1,
        borderRadius: 1,
        bgcolor: 'background.default',
        whiteSpace: 'nowrap',
      }}
    >
      <Typography component="dt" variant="body2" color="textSecondary">
        {label}
      </Typography>
      <Typography
        component="dd"
        color={color}
        sx={{ fontSize: '1.6rem', fontWeight: 700, lineHeight: 1.2 }}
      >
        {value}
      </Typography>
    </Box>
  );
}
