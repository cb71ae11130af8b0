import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** A popup loses `window.opener` when it goes to Google, so it reports on a broadcast channel. */
export const OUTCOME_CHANNEL = 'google-sign-in';

export const INTENTS = ['signIn', 'signUp', 'link'] as const;
export type Intent = (typeof INTENTS)[number];

const KNOWN_FAILURES = [
  'googleCancelled',
  'googleEmailTaken',
  'googleOtherAddress',
  'suspended',
] as const;

/**
 * `outcome` comes from the URL, so it only selects one of our messages and is never shown itself.
 */
export function GoogleFailure({ intent, outcome }: { intent: Intent; outcome: string }): ReactNode {
  const { t } = useTranslation(['accounts', 'errors']);
  const reason = t(`errors:${KNOWN_FAILURES.find((known) => known === outcome) ?? 'googleFailed'}`);
  return <Alert severity="error">{t(`google.${intent}Failed`, { reason })}</Alert>;
}
