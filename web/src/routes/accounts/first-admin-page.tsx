import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useClaimFirstAdminMutation } from '../../features/accounts/accounts.generated';
import { OneTimeLink } from '../../features/accounts/one-time-link';

export default function FirstAdminPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const [claim] = useClaimFirstAdminMutation();
  return (
    <OneTimeLink
      title={t('firstAdmin.title')}
      successText={t('firstAdmin.done')}
      redeem={(token) => claim({ variables: { token } })}
    />
  );
}
