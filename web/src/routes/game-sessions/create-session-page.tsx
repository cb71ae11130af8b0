import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { DisplayNameNotice } from '../../features/accounts/display-name-notice';
import { CreateSessionForm } from '../../features/game-sessions/editing/create-session-form';
import { SessionLoader } from '../../features/game-sessions/session-loader';
import type { SessionDetailFragment } from '../../features/game-sessions/session.generated';
import { urls } from '../../lib/navigation/urls';
import { BackLink } from '../../ui/layout/back-link';
import { Page } from '../../ui/layout/page';
import { Panel } from '../../ui/layout/panel';

export default function CreateSessionPage(): ReactNode {
  const { t } = useTranslation('sessions');
  const originalId = useSearchParams()[0].get('from');
  const page = (original?: SessionDetailFragment): ReactNode => (
    <Page
      title={t('create')}
      lead={t('form.createLead')}
      width="md"
      before={<BackLink href={urls.dashboard('sessions')}>{t('backToSessions')}</BackLink>}
    >
      <DisplayNameNotice />
      <Panel>
        <CreateSessionForm original={original} />
      </Panel>
    </Page>
  );
  return originalId ? (
    <SessionLoader key={originalId} id={originalId}>
      {page}
    </SessionLoader>
  ) : (
    page()
  );
}
