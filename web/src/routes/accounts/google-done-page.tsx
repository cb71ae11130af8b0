import Link from '@mui/material/Link';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router-dom';
import { AccountCard } from '../../features/accounts/account-card';
import {
  GoogleFailure,
  INTENTS,
  OUTCOME_CHANNEL,
} from '../../features/accounts/google/google-outcome';
import { NEXT_PARAM, safeReturnPath, urls } from '../../lib/navigation/urls';

/**
 * In a popup, reports the outcome and closes. If the window stays open, the site continues in it.
 */
export default function GoogleDonePage(): ReactNode {
  const { t } = useTranslation('accounts');
  const [params] = useSearchParams();
  const outcome = params.get('outcome') ?? '';
  const isPopup = params.has('popup');
  const next = safeReturnPath(params.get(NEXT_PARAM));
  const intent = INTENTS.find((known) => known === params.get('intent')) ?? 'signIn';

  useEffect(() => {
    if (!isPopup) return;
    new BroadcastChannel(OUTCOME_CHANNEL).postMessage(outcome);
    window.close();
  }, [isPopup, outcome]);

  if (outcome === 'ok') return <Navigate to={next ?? urls.dashboard()} replace />;
  return (
    <AccountCard title={t(`google.${intent}`)}>
      <GoogleFailure intent={intent} outcome={outcome} />
      {intent === 'link' ? (
        <Link href={urls.settings}>{t('google.backToSettings')}</Link>
      ) : (
        <Link href={urls.login(next)}>{t('forgot.back')}</Link>
      )}
    </AccountCard>
  );
}
