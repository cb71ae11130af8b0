import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { AccountCard } from '../../features/accounts/account-card';
import { ResetPasswordForm } from '../../features/accounts/recovery/reset-password-form';
import { NEXT_PARAM, safeReturnPath } from '../../lib/navigation/urls';

export default function ResetPasswordPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const [params] = useSearchParams();
  return (
    <AccountCard title={t('reset.title')} lead={t('reset.lead')}>
      <ResetPasswordForm
        token={params.get('token') ?? ''}
        returnPath={safeReturnPath(params.get(NEXT_PARAM))}
      />
    </AccountCard>
  );
}
