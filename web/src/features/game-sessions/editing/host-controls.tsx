import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isFinished } from '../../../../../rules/game-sessions';
import { urls } from '../../../lib/navigation/urls';
import { ConfirmDialog } from '../../../ui/forms/confirm-dialog';
import { Row } from '../../../ui/layout/layout';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { ContinueButton } from '../campaign/continue-button';
import { Handover } from '../handover/handover';
import type { SessionProps } from '../roster/use-session-actions';
import { FollowingCheckbox } from '../series/following-checkbox';
import { StatusSelect } from './status-select';

export function HostControls({ session, actions }: SessionProps): ReactNode {
  const { t } = useTranslation(['sessions', 'hosting']);
  const [isDeleting, setDeleting] = useState(false);
  const [andFollowing, setAndFollowing] = useState(false);
  const close = (): void => setDeleting(false);
  return (
    <TitledPanel title={t('detail.manage')}>
      {session.nextStatuses.length > 0 && <StatusSelect session={session} actions={actions} />}
      <Row>
        <Button variant="outlined" href={urls.editSession(session.id)}>
          {t('form.editTitle')}
        </Button>
        <Button variant="outlined" href={urls.duplicateSession(session.id)}>
          {t('hosting:duplicate')}
        </Button>
        {session.viewerIsGameMaster && !session.campaign && <ContinueButton session={session} />}
        {session.viewerIsGameMaster && session.status !== 'COMPLETED' && !session.pollId && (
          <Button variant="outlined" href={urls.askToMove(session.id)}>
            {t('poll.askToMove')}
          </Button>
        )}
        {!isFinished(session.status) && session.viewerCanHandOver && (
          <Handover session={session} actions={actions} />
        )}
        <Button variant="outlined" color="error" onClick={() => setDeleting(true)}>
          {t('detail.delete')}
        </Button>
      </Row>
      {isDeleting && (
        <ConfirmDialog
          title={t('detail.deleteTitle')}
          confirmLabel={t('detail.delete')}
          pending={actions.pending}
          onConfirm={() => actions.deleteSession(andFollowing).then(close)}
          onClose={close}
        >
          {t(session.status === 'COMPLETED' ? 'detail.deleteCompletedText' : 'detail.deleteText', {
            title: session.title,
          })}
          <FollowingCheckbox session={session} checked={andFollowing} onChange={setAndFollowing} />
        </ConfirmDialog>
      )}
    </TitledPanel>
  );
}
