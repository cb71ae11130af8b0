import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OneTimeLink } from '../../features/accounts/one-time-link';
import { useVerifyEmailMutation } from '../../features/accounts/recovery/recovery.generated';

export default function VerifyEmailPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const [verify] = useVerifyEmailMutation();
  return (
    <OneTimeLink
      title={t('verify.title')}
      successText={t('verify.done')}
      redeem={(token) => verify({ variables: { token } })}
    />
  );
}
