import LinearProgress from '@mui/material/LinearProgress';
import type { ReactNode } from 'react';

interface HealthBarProps {
  label: string;
  hp: number;
  maxHp: number;
}

export function HealthBar({ label, hp, maxHp }: HealthBarProps): ReactNode {
  const share = hp / Math.max(1, maxHp);
  return (
    <LinearProgress
      variant="determinate"
      aria-label={label}
      color={share > 1 / 3 ? 'success' : 'error'}
      value={share * 100}
      sx={{ height: 8, borderRadius: 1, bgcolor: 'divider' }}
    />
  );
}
