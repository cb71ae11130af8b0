import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TableTurnFragment } from '../table.generated';
import { Pips } from './pips';

const MAX_PIPS = 8;

interface HealthProps {
  turn: TableTurnFragment;
  hasPips?: boolean;
}

/** Shows someone's HP if the viewer may know it, and otherwise how they look. */
export function Health({ turn: { vitals, condition }, hasPips = true }: HealthProps): ReactNode {
  const { t } = useTranslation('table');
  return (
    <Typography
      component="span"
      variant="body2"
      color={condition === 'DOWN' ? 'error' : 'textSecondary'}
      sx={{ display: 'inline-flex', alignItems: 'center', gap: 0.75, whiteSpace: 'nowrap' }}
    >
      {hasPips && vitals && vitals.maxHp <= MAX_PIPS && (
        <Pips filled={vitals.hp} total={vitals.maxHp} size={6} />
      )}
      {vitals ? t('party.health', { ...vitals }) : t(`condition.${condition}`)}
    </Typography>
  );
}
