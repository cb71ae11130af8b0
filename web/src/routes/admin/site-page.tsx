import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AdminPage } from '../../features/admin/shell/admin-page';
import { SiteEditor } from '../../features/admin/site/site-editor';

export default function SitePage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <AdminPage title={t('sidebar.site')}>
      <SiteEditor />
    </AdminPage>
  );
}
