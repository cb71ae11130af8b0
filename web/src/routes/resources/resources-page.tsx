import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ResourceCards } from '../../features/resources/resource-cards';
import { Page } from '../../ui/layout/page';

export default function ResourcesPage(): ReactNode {
  const { t } = useTranslation('resources');
  return (
    <Page title={t('title')} lead={t('lead')}>
      <ResourceCards heading="h2" />
    </Page>
  );
}
