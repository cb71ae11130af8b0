import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { AccountCard } from '../../features/accounts/account-card';
import { GoogleButton } from '../../features/accounts/google/google-button';
import { SignUpForm } from '../../features/accounts/sign-up-form';
import { NEXT_PARAM, urls } from '../../lib/navigation/urls';

export default function SignUpPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const next = useSearchParams()[0].get(NEXT_PARAM);
  return (
    <AccountCard title={t('signUp.title')} lead={t('signUp.lead')}>
      <SignUpForm />
      <GoogleButton intent="signUp" next={next} />
      <Typography variant="body2" color="textSecondary">
        <Trans
          t={t}
          i18nKey="signUp.agreement"
          components={{
            terms: <Link href={urls.terms} target="_blank" />,
            privacy: <Link href={urls.privacy} target="_blank" />,
          }}
        />
      </Typography>
      <Typography color="textSecondary">
        {t('signUp.haveAccount')} <Link href={urls.login(next)}>{t('signUp.logIn')}</Link>
      </Typography>
    </AccountCard>
  );
}
