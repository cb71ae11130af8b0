import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router-dom';
import { CreatePollForm } from '../../features/polls/create-poll-form';
import { urls } from '../../lib/navigation/urls';
import { Page } from '../../ui/layout/page';
import { Panel } from '../../ui/layout/panel';

export default function CreatePollPage(): ReactNode {
  const { t } = useTranslation(['sessions', 'polls', 'errors']);
  const [params] = useSearchParams();
  const [campaignId, gameSessionId] = [params.get('campaign'), params.get('session')];
  const subject = campaignId ? { campaignId } : gameSessionId && { gameSessionId };
  if (!subject) return <Navigate to={urls.createSession} replace />;
  return (
    <Page
      title={t('poll.ask')}
      lead={t(campaignId ? 'polls:campaignLead' : 'polls:sessionLead')}
      width="sm"
    >
      <Panel>
        <CreatePollForm subject={subject} />
      </Panel>
    </Page>
  );
}
