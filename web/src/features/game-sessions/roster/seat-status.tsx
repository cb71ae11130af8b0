import Chip from '@mui/material/Chip';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isFinished } from '../../../../../rules/game-sessions';
import { useNow } from '../../../lib/time/use-now';
import { Row } from '../../../ui/layout/layout';
import type { RosterSeatFragment } from '../session.generated';
import type { SessionProps } from './use-session-actions';
import { useMarkAttendanceMutation, type Attendance } from './roster.generated';

/** Shows whether a player has agreed to a new time, and whether they attended. */
export function SeatStatus({
  session,
  seat,
  actions,
}: SessionProps & { seat: RosterSeatFragment }): ReactNode {
  const { t } = useTranslation('sessions');
  const [mark] = useMarkAttendanceMutation();
  const now = useNow();
  const { id, status } = session;
  const { attendance, player } = seat;
  const reconfirmation = isFinished(status) ? null : seat.reconfirmation;
  const hasBegun =
    status === 'ACTIVE' ||
    status === 'COMPLETED' ||
    (status !== 'CANCELLED' && Date.parse(session.scheduledAt) <= now);
  const playerId = session.viewerCanEdit && hasBegun ? player?.id : undefined;

  return (
    <Row sx={{ gap: 0.75, mt: 0.5, '&:empty': { display: 'none' } }}>
      {reconfirmation && (
        <Chip
          label={t(`reconfirm.${reconfirmation}`)}
          color={reconfirmation === 'GIVEN' ? 'success' : 'warning'}
        />
      )}
      {!playerId && attendance && <Chip label={t(`attendance.${attendance}`)} />}
      {playerId && (
        <ToggleButtonGroup
          exclusive
          size="small"
          aria-label={t('attendance.of', { name: seat.characterName })}
          disabled={actions.pending}
          value={attendance}
          onChange={(_event, chosen: Attendance | null) =>
            void actions.change(() => mark({ variables: { id, playerId, attendance: chosen } }))
          }
        >
          {(['PRESENT', 'ABSENT'] as const).map((value) => (
            <ToggleButton
              key={value}
              value={value}
              sx={{ py: 0.25, color: 'text.secondary', fontSize: '0.85rem' }}
            >
              {t(`attendance.${value}`)}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      )}
    </Row>
  );
}
