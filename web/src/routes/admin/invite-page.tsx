import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { InviteList } from '../../features/admin/invite/invite-list';
import { AdminPage } from '../../ui/layout/admin-page';

export default function InvitePage(): ReactNode {
  const { t } = useTranslation(['club', 'admin']);
  return (
    <AdminPage title={t('admin:sidebar.invite')} lead={t('invite.lead')}>
      <InviteList />
    </AdminPage>
  );
}
