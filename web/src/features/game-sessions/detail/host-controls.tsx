import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/urls';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { Row } from '../../../ui/layout';
import { Panel } from '../../../ui/panel';
import type { SessionDetailFragment } from '../session.generated';
import { StatusSelect } from './status-select';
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
