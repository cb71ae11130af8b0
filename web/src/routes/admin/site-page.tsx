import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SiteEditor } from '../../features/site/settings/site-editor';
import { AdminPage } from '../../ui/layout/admin-page';

export default function SitePage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <AdminPage title={t('sidebar.site')}>
      <SiteEditor />
    </AdminPage>
  );
}
