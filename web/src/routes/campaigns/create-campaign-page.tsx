import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DisplayNameNotice } from '../../features/accounts/display-name-notice';
import { CampaignForm } from '../../features/campaigns/settings/campaign-form';
import { urls } from '../../lib/navigation/urls';
import { BackLink } from '../../ui/layout/back-link';
import { Page } from '../../ui/layout/page';
import { Panel } from '../../ui/layout/panel';

export default function CreateCampaignPage(): ReactNode {
  const { t } = useTranslation(['campaigns', 'errors']);
  return (
    <Page
      title={t('start')}
      lead={t('startLead')}
      width="md"
      before={<BackLink href={urls.dashboard('sessions')}>{t('back')}</BackLink>}
    >
      <DisplayNameNotice />
      <Panel>
        <CampaignForm />
      </Panel>
    </Page>
  );
}
