import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AuditLog } from '../../features/audit/audit-log';
import { AdminPage } from '../../ui/layout/admin-page';

export default function AuditPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <AdminPage title={t('sidebar.audit')} lead={t('audit.lead')}>
      <AuditLog />
    </AdminPage>
  );
}
