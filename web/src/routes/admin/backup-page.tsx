import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Backups } from '../../features/admin/backups/backups';
import { AdminPage } from '../../ui/layout/admin-page';

export default function BackupPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <AdminPage title={t('sidebar.backup')}>
      <Backups />
    </AdminPage>
  );
}
