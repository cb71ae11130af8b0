import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ChangeItem } from '../../features/audit/change-item';
import { CatalogTransfer } from '../../features/catalog/transfer/catalog-transfer';
import { AdminPage } from '../../ui/layout/admin-page';

export default function TransferPage(): ReactNode {
  const { t } = useTranslation('catalog');
  return (
    <AdminPage title={t('transfer.title')}>
      <CatalogTransfer renderChange={(change) => <ChangeItem change={change} />} />
    </AdminPage>
  );
}
