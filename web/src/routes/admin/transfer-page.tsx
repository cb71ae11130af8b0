import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CatalogTransfer } from '../../features/admin/catalog/catalog-transfer';
import { AdminPage } from '../../features/admin/shell/admin-page';

export default function TransferPage(): ReactNode {
  const { t } = useTranslation('catalog');
  return (
    <AdminPage title={t('transfer.title')}>
      <CatalogTransfer />
    </AdminPage>
  );
}
