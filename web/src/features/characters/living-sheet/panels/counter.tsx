import Add from '@mui/icons-material/Add';
import Remove from '@mui/icons-material/Remove';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Row, SpreadRow } from '../../../../ui/layout/layout';

interface CounterProps {
  name: string;
  value: number;
  limit: number;
  hint?: string;
  onAdjust?: (by: number) => unknown;
}

/** Shows a small number with buttons that change it by one. */
export function Counter({ name, value, limit, hint, onAdjust }: CounterProps): ReactNode {
  const { t } = useTranslation('sheet');
  return (
    <SpreadRow
      role="group"
      aria-label={name}
      sx={{ gap: 0.5, pt: 1, borderTop: 1, borderColor: 'divider' }}
    >
      <Box sx={{ flex: '1 1 110px' }}>
        <strong>{name}</strong>
        <Typography variant="body2" color="textSecondary">
          {hint}
        </Typography>
      </Box>
      <Row sx={{ gap: 0 }}>
        {onAdjust && (
          <IconButton
            aria-label={t('vitals.lower', { name })}
            disabled={value === 0}
            onClick={() => onAdjust(-1)}
          >
            <Remove />
          </IconButton>
        )}
        <strong aria-live="polite">{t('vitals.count', { value, limit })}</strong>
        {onAdjust && (
          <IconButton
            aria-label={t('vitals.raise', { name })}
            disabled={value >= limit}
            onClick={() => onAdjust(1)}
          >
            <Add />
          </IconButton>
        )}
      </Row>
    </SpreadRow>
  );
}
