import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BulkQueries } from '../../features/admin/queries/screen/bulk-queries';
import { AdminPage } from '../../ui/layout/admin-page';

export default function QueryPage(): ReactNode {
  // The message dialog's strings load with the page, so that the results never wait for them.
  const { t } = useTranslation(['queries', 'club']);
  return (
    <AdminPage title={t('title')}>
      <BulkQueries />
    </AdminPage>
  );
}
