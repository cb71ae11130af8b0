import Button from '@mui/material/Button';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { isFinished } from '../../../../../rules/game-sessions';
import type { AfterWizardState } from '../../../lib/navigation-state';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import type { SessionDetailFragment } from '../session.generated';
import { CharacterPicker } from './character-picker';
import type { SessionActions } from './use-session-actions';

interface SeatControlsProps {
  session: SessionDetailFragment;
  actions: SessionActions;
  joinNotice: ReactNode;
}

export function SeatControls({ session, actions, joinNotice }: SeatControlsProps): ReactNode {
  const { t } = useTranslation('sessions');
  // Someone who went to make a character for this session comes back to the picker.
  const newCharacterId = useNewCharacterId();
  const [dialog, setDialog] = useState<'join' | 'leave' | null>(
    newCharacterId && session.viewerCanJoin ? 'join' : null,
  );
  const close = (): void => setDialog(null);
  const showsRegister =
    !session.viewerIsGameMaster && !session.viewerSeat && !isFinished(session.status);

  return (
    <>
      {showsRegister && (
        <Button
          variant="contained"
          disabled={!session.viewerCanJoin}
          onClick={() => setDialog('join')}
        >
          {t(session.viewerCanJoin ? 'join.register' : 'join.full')}
        </Button>
      )}
      {session.viewerCanLeave && (
        <Button variant="outlined" color="error" onClick={() => setDialog('leave')}>
          {t('join.leave')}
        </Button>
      )}
      {dialog === 'join' && (
        <CharacterPicker
          preferredId={newCharacterId}
          pending={actions.pending}
          onPick={(characterId) => actions.join(characterId).then(close)}
          onClose={close}
        >
          {joinNotice}
        </CharacterPicker>
      )}
      {dialog === 'leave' && (
        <ConfirmDialog
          title={t('join.leaveTitle')}
          confirmLabel={t('join.leave')}
          pending={actions.pending}
          onConfirm={() => actions.leave().then(close)}
          onClose={close}
        >
          {t(session.isPublic ? 'join.leaveText' : 'join.leavePrivateText')}
        </ConfirmDialog>
      )}
    </>
  );
}

/** Taken out of the browser's history once read, so that a reload does not reopen the picker. */
function useNewCharacterId(): string | undefined {
  const navigate = useNavigate();
  const arrival = useLocation().state as AfterWizardState | null;
  const [id] = useState(arrival?.newCharacterId);
  useEffect(() => {
    if (arrival) void navigate('.', { replace: true });
  }, [arrival, navigate]);
  return id;
}
