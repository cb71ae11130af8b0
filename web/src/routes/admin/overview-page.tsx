import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BackupAlerts } from '../../features/admin/backups/backup-alerts';
import { Overview } from '../../features/admin/overview/overview';
import { AdminPage } from '../../ui/layout/admin-page';

export default function OverviewPage(): ReactNode {
  const { t } = useTranslation(['admin', 'queries', 'club']);
  return (
    <AdminPage title={t('sidebar.overview')}>
      <BackupAlerts />
      <Overview />
    </AdminPage>
  );
}
