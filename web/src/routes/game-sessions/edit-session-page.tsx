import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { EditSessionForm } from '../../features/game-sessions/editing/edit-session-form';
import { SessionLoader } from '../../features/game-sessions/session-loader';
import { urls } from '../../lib/navigation/urls';
import { BackLink } from '../../ui/layout/back-link';
import { Page } from '../../ui/layout/page';
import { Panel } from '../../ui/layout/panel';

export default function EditSessionPage(): ReactNode {
  const { t } = useTranslation(['sessions', 'errors']);
  const { id = '' } = useParams();
  return (
    <SessionLoader key={id} id={id}>
      {(session) => (
        <Page
          title={t('form.editTitle')}
          width="md"
          before={<BackLink href={urls.session(id)}>{t('form.backToSession')}</BackLink>}
        >
          {session.viewerCanEdit ? (
            <Panel>
              <EditSessionForm session={session} />
            </Panel>
          ) : (
            <Alert severity="error">{t('errors:notGameMaster')}</Alert>
          )}
        </Page>
      )}
    </SessionLoader>
  );
}
