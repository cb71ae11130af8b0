import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PeriodReport } from '../../features/admin/report/period-report';
import { AdminPage } from '../../ui/layout/admin-page';

export default function ReportPage(): ReactNode {
  const { t } = useTranslation('club');
  return (
    <AdminPage title={t('report.title')}>
      <PeriodReport />
    </AdminPage>
  );
}
