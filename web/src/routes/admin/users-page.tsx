import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AdminPage } from '../../features/admin/shell/admin-page';
import { UserManagement } from '../../features/admin/users/user-management';

export default function UsersPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <AdminPage title={t('users.title')}>
      <UserManagement />
    </AdminPage>
  );
}
