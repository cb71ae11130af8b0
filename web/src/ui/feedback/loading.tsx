import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { keyframes } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Emblem } from '../game/emblem';

const glow = keyframes({ from: { opacity: 0.35 }, to: { opacity: 1 } });

export function Loading({ label }: { label?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Box
      role="status"
      sx={{
        display: 'grid',
        justifyItems: 'center',
        gap: 1,
        py: 8,
        '& svg': { animation: `${glow} 900ms ease-in-out infinite alternate` },
      }}
    >
      <Emblem name="old-lantern" size={48} />
      <Typography color="textSecondary">{label ?? t('loading')}</Typography>
    </Box>
  );
}
