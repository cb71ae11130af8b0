import Google from '@mui/icons-material/Google';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NEXT_PARAM, urls } from '../../../lib/navigation/urls';
import { useSite } from '../../../lib/site/use-site';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import type { AccountFragment } from './settings.generated';

/** Renders nothing unless the operator has set up Google sign-in. */
export function GoogleSettings({ account }: { account: AccountFragment }): ReactNode {
  const { t } = useTranslation(['settings', 'accounts']);
  if (!useSite()?.offersGoogleSignIn) return null;
  if (account.hasGoogle) return <TitledPanel title={t('google.title')} lead={t('google.linked')} />;

  const link = (): void =>
    window.location.assign(urls.googleSignIn({ intent: 'link', [NEXT_PARAM]: urls.settings }));
  return (
    <TitledPanel
      title={t('google.title')}
      lead={t('google.unlinked', { email: account.email })}
      action={
        <Button variant="outlined" startIcon={<Google />} onClick={link}>
          {t('accounts:google.link')}
        </Button>
      }
    />
  );
}
