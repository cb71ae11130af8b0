import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SentMessages } from '../../features/admin/messages/sent-messages';
import { AdminPage } from '../../ui/layout/admin-page';

export default function MessagesPage(): ReactNode {
  const { t } = useTranslation(['club', 'admin']);
  return (
    <AdminPage title={t('admin:sidebar.messages')} lead={t('sent.lead')}>
      <SentMessages />
    </AdminPage>
  );
}
