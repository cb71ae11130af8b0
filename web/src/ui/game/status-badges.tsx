import Chip, { type ChipProps } from '@mui/material/Chip';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSessionStatus } from '../../../../rules/game-sessions';

const STATUS_COLORS: Record<GameSessionStatus, ChipProps['color']> = {
  PENDING: 'warning',
  SCHEDULED: 'default',
  CONFIRMED: 'success',
  ACTIVE: 'success',
  COMPLETED: 'default',
  CANCELLED: 'error',
};

interface StatusBadgesProps {
  status: GameSessionStatus;
  isPublic: boolean;
}

export function StatusBadges({ status, isPublic }: StatusBadgesProps): ReactNode {
  const { t } = useTranslation('sessions');
  return (
    <>
      <Chip label={t(`status.${status}`)} color={STATUS_COLORS[status]} />
      <Chip label={t(isPublic ? 'public' : 'private')} />
    </>
  );
}
