import { useApolloClient } from '@apollo/client/react';
import Google from '@mui/icons-material/Google';
import Button from '@mui/material/Button';
import Divider from '@mui/material/Divider';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NEXT_PARAM, urls } from '../../../lib/navigation/urls';
import { useSite } from '../../../lib/site/use-site';
import { useAppearance } from '../../../lib/viewer/use-appearance';
import { GoogleFailure, OUTCOME_CHANNEL, type Intent } from './google-outcome';

/** Renders nothing unless the operator has set up Google sign-in. */
export function GoogleButton({ intent, next }: { intent: Intent; next: string | null }): ReactNode {
  const { t } = useTranslation('accounts');
  const client = useApolloClient();
  const site = useSite();
  const { darkMode, language } = useAppearance().appearance;
  const [failure, setFailure] = useState<string | null>(null);

  useEffect(() => {
    const channel = new BroadcastChannel(OUTCOME_CHANNEL);
    channel.onmessage = ({ data }: MessageEvent<string>): void => {
      if (data === 'ok') client.resetStore().catch(() => window.location.reload());
      else setFailure(data);
    };
    return () => channel.close();
  }, [client]);

  function start(): void {
    setFailure(null);
    const asked = {
      intent,
      lang: language,
      theme: darkMode ? 'dark' : 'light',
      [NEXT_PARAM]: next ?? '',
    };
    const popup = window.open(
      urls.googleSignIn({ ...asked, popup: 'true' }),
      '_blank',
      'popup,width=500,height=680',
    );
    if (!popup) window.location.assign(urls.googleSignIn(asked));
  }

  if (!site?.offersGoogleSignIn) return null;
  return (
    <>
      <Divider sx={{ color: 'text.secondary' }}>{t('google.or')}</Divider>
      {failure && <GoogleFailure intent={intent} outcome={failure} />}
      <Button
        variant="outlined"
        color="inherit"
        size="large"
        startIcon={<Google />}
        onClick={start}
      >
        {t(`google.${intent}`)}
      </Button>
    </>
  );
}
