import Alert from '@mui/material/Alert';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { AccountCard } from '../../features/accounts/account-card';
import { GoogleButton } from '../../features/accounts/google/google-button';
import { LoginForm } from '../../features/accounts/login-form';
import { NEXT_PARAM, urls } from '../../lib/navigation/urls';

export default function LoginPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const next = useSearchParams()[0].get(NEXT_PARAM);
  return (
    <AccountCard title={t('login.title')} lead={t('login.lead')}>
      {next && (
        <Alert severity="info" role="status">
          {t('login.required')}
        </Alert>
      )}
      <LoginForm />
      <GoogleButton intent="signIn" next={next} />
      <Link href={urls.forgotPassword(next)} sx={{ alignSelf: 'start' }}>
        {t('login.forgot')}
      </Link>
      <Typography color="textSecondary">
        {t('login.noAccount')} <Link href={urls.signUp(next)}>{t('login.signUp')}</Link>
      </Typography>
    </AccountCard>
  );
}
