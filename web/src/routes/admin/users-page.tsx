import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { UserManagement } from '../../features/admin/users/user-management';
import { AdminPage } from '../../ui/layout/admin-page';

export default function UsersPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <AdminPage title={t('users.title')}>
      <UserManagement />
    </AdminPage>
  );
}
