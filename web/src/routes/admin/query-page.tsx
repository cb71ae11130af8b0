import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BulkQueries } from '../../features/admin/queries/screen/bulk-queries';
import { AdminPage } from '../../ui/layout/admin-page';

export default function QueryPage(): ReactNode {
  const { t } = useTranslation('queries');
  return (
    <AdminPage title={t('title')}>
      <BulkQueries />
    </AdminPage>
  );
}
