import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DisplayNameNotice } from '../features/accounts/display-name-notice';
import { CreateSessionForm } from '../features/game-sessions/form/create-session-form';
import { urls } from '../lib/urls';
import { BackLink } from '../ui/back-link';
import { Page } from '../ui/page';
import { Panel } from '../ui/panel';

export default function CreateSessionPage(): ReactNode {
  const { t } = useTranslation('sessions');
  return (
    <Page
      title={t('create')}
      lead={t('form.createLead')}
      width="md"
      before={<BackLink href={urls.dashboard('sessions')}>{t('backToSessions')}</BackLink>}
    >
      <DisplayNameNotice />
      <Panel>
        <CreateSessionForm />
      </Panel>
    </Page>
  );
}
