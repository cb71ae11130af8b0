import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { AccountCard } from '../features/accounts/account-card';
import { SignUpForm } from '../features/accounts/sign-up-form';
import { NEXT_PARAM, urls } from '../lib/urls';

export default function SignUpPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const next = useSearchParams()[0].get(NEXT_PARAM);
  return (
    <AccountCard title={t('signUp.title')} lead={t('signUp.lead')}>
      <SignUpForm />
      <Typography color="textSecondary">
        {t('signUp.haveAccount')} <Link href={urls.login(next)}>{t('signUp.logIn')}</Link>
      </Typography>
    </AccountCard>
  );
}
