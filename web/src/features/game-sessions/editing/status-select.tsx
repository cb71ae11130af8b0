import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  GAME_SESSION_STATUSES,
  isFinished,
  nextStatuses,
  type GameSessionStatus,
} from '../../../../../rules/game-sessions';
import { ConfirmDialog } from '../../../ui/forms/confirm-dialog';
import { Row } from '../../../ui/layout/layout';
import { CompleteSessionDialog } from '../completion/complete-session';
import { FollowingCheckbox } from '../series/following-checkbox';
import { useUpdateSessionMutation } from '../session.generated';
import type { SessionProps } from '../roster/use-session-actions';

/**
 * A button saves the status, because arrow keys would otherwise save every option that they pass.
 */
export function StatusSelect({ session, actions }: SessionProps): ReactNode {
  const { t } = useTranslation('sessions');
  const [picked, setPicked] = useState<string | null>(null);
  const [isAsking, setAsking] = useState(false);
  const [andFollowing, setAndFollowing] = useState(false);
  const [update] = useUpdateSessionMutation();
  const offered = GAME_SESSION_STATUSES.filter(
    (status) => status === session.status || session.nextStatuses.includes(status),
  );
  const status: GameSessionStatus =
    offered.find((candidate) => candidate === picked) ?? session.status;
  // An admin can end a session, but only its Journey Master gives experience.
  const asksForRecap = status === 'COMPLETED' && session.viewerIsGameMaster;
  const canBeUndone = nextStatuses(status).includes(session.status);

  async function save(): Promise<void> {
    await actions.change(() =>
      update({
        variables: {
          id: session.id,
          input: { status },
          andFollowing: andFollowing && status === 'CANCELLED',
        },
      }),
    );
    setAndFollowing(false);
    setPicked(null);
    setAsking(false);
  }

  return (
    <Row sx={{ mt: 1 }}>
      <TextField
        select
        label={t('detail.status')}
        value={status}
        onChange={(event) => setPicked(event.target.value)}
        slotProps={{ select: { native: true } }}
        sx={{ flex: '1 1 180px' }}
      >
        {offered.map((value) => (
          <option key={value} value={value}>
            {t(`status.${value}`)}
          </option>
        ))}
      </TextField>
      <Button
        variant="contained"
        disabled={status === session.status || actions.pending}
        onClick={() => (canBeUndone ? void save() : setAsking(true))}
      >
        {t('detail.confirmStatus')}
      </Button>
      {isAsking && asksForRecap && (
        <CompleteSessionDialog session={session} onClose={() => setAsking(false)} />
      )}
      {isAsking && !asksForRecap && (
        <ConfirmDialog
          title={t('detail.finishTitle', { status: t(`status.${status}`) })}
          confirmLabel={t('detail.confirmStatus')}
          destructive={status === 'CANCELLED'}
          pending={actions.pending}
          onConfirm={save}
          onClose={() => setAsking(false)}
        >
          {t(isFinished(status) ? 'detail.finishText' : 'detail.startText')}
          {status === 'CANCELLED' && (
            <FollowingCheckbox
              session={session}
              checked={andFollowing}
              onChange={setAndFollowing}
            />
          )}
        </ConfirmDialog>
      )}
    </Row>
  );
}
