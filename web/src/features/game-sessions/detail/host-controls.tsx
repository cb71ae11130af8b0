import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  GAME_SESSION_STATUSES,
  isFinished,
  nextStatuses,
  type GameSessionStatus,
} from '../../../../../rules/game-sessions';
import { urls } from '../../../lib/urls';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { Row } from '../../../ui/layout';
import { Panel } from '../../../ui/panel';
import type { SessionDetailFragment } from '../session.generated';
import type { SessionActions } from './use-session-actions';

interface Props {
  session: SessionDetailFragment;
  actions: SessionActions;
}

export function HostControls({ session, actions }: Props): ReactNode {
  const { t } = useTranslation('sessions');
  const [isDeleting, setDeleting] = useState(false);
  const close = (): void => setDeleting(false);
  return (
    <Panel component="section" aria-label={t('detail.manage')}>
      <Typography variant="h3" component="h2">
        {t('detail.manage')}
      </Typography>
      {session.nextStatuses.length > 0 && <StatusSelect session={session} actions={actions} />}
      <Row>
        <Button variant="outlined" href={urls.editSession(session.id)}>
          {t('form.editTitle')}
        </Button>
        <Button variant="outlined" color="error" onClick={() => setDeleting(true)}>
          {t('detail.delete')}
        </Button>
      </Row>
      {isDeleting && (
        <ConfirmDialog
          title={t('detail.deleteTitle')}
          confirmLabel={t('detail.delete')}
          pending={actions.pending}
          onConfirm={() => actions.deleteSession().then(close)}
          onClose={close}
        >
          {t('detail.deleteText', { title: session.title })}
        </ConfirmDialog>
      )}
    </Panel>
  );
}

function StatusSelect({ session, actions }: Props): ReactNode {
  const { t } = useTranslation('sessions');
  const [asking, setAsking] = useState<GameSessionStatus | null>(null);
  const close = (): void => setAsking(null);
  const offered = GAME_SESSION_STATUSES.filter(
    (status) => status === session.status || session.nextStatuses.includes(status),
  );

  function choose(status: GameSessionStatus): void {
    const canBeUndone = nextStatuses(status).includes(session.status);
    if (canBeUndone) void actions.setStatus(status);
    else setAsking(status);
  }

  return (
    <>
      <TextField
        select
        label={t('detail.status')}
        value={session.status}
        onChange={(event) => choose(event.target.value as GameSessionStatus)}
        slotProps={{ select: { native: true } }}
        sx={{ mt: 1 }}
      >
        {offered.map((status) => (
          <option key={status} value={status}>
            {t(`status.${status}`)}
          </option>
        ))}
      </TextField>
      {asking && (
        <ConfirmDialog
          title={t('detail.finishTitle', { status: t(`status.${asking}`) })}
          confirmLabel={t('detail.confirmStatus')}
          destructive={asking === 'CANCELLED'}
          pending={actions.pending}
          onConfirm={() => actions.setStatus(asking).then(close)}
          onClose={close}
        >
          {t(isFinished(asking) ? 'detail.finishText' : 'detail.startText')}
        </ConfirmDialog>
      )}
    </>
  );
}
