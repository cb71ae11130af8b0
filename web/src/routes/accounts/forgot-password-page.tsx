import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { AccountCard } from '../../features/accounts/account-card';
import { ForgotPasswordForm } from '../../features/accounts/recovery/forgot-password-form';
import { NEXT_PARAM, safeReturnPath, urls } from '../../lib/navigation/urls';
import { useSite } from '../../lib/site/use-site';

export default function ForgotPasswordPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const next = useSearchParams()[0].get(NEXT_PARAM);
  const sendsMail = useSite()?.sendsMail;
  return (
    <AccountCard title={t('forgot.title')} lead={sendsMail ? t('forgot.lead') : undefined}>
      <ForgotPasswordForm returnPath={safeReturnPath(next)} />
      <Link href={urls.login(next)} sx={{ alignSelf: 'start' }}>
        {t('forgot.back')}
      </Link>
    </AccountCard>
  );
}
