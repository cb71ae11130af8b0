import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountCard } from '../../features/accounts/account-card';
import { Unsubscribe } from '../../features/notifications/unsubscribe';

export default function UnsubscribePage(): ReactNode {
  const { t } = useTranslation(['notifications', 'errors']);
  return (
    <AccountCard title={t('unsubscribe.title')}>
      <Unsubscribe />
    </AccountCard>
  );
}
