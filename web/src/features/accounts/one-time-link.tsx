import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useAction, type Mutate, type Payload } from '../../lib/actions/use-action';
import { urls } from '../../lib/navigation/urls';
import { FailureAlert } from '../../ui/feedback/failure-alert';
import { Loading } from '../../ui/feedback/loading';
import { AccountCard } from './account-card';

interface OneTimeLinkProps {
  title: string;
  successText: string;
  redeem: (token: string) => ReturnType<Mutate<Payload>>;
}

/** Submits the token of a one-time link when the page opens, and shows the result. */
export function OneTimeLink({ title, successText, redeem }: OneTimeLinkProps): ReactNode {
  const { t } = useTranslation('accounts');
  const token = useSearchParams()[0].get('token') ?? '';
  const { run, failures, succeeded } = useAction();

  // A reload, or a second tap on the link, finds the work already done.
  const isAlreadyDone = failures.some(
    ({ messageKey }) => messageKey === 'alreadyVerified' || messageKey === 'alreadyAdmin',
  );
  const start = useEffectEvent(() => run(() => redeem(token)));
  useEffect(() => void start(), [token]);

  return (
    <AccountCard title={title}>
      {(succeeded || isAlreadyDone) && <Alert severity="success">{successText}</Alert>}
      {!succeeded && failures.length === 0 && <Loading />}
      {!isAlreadyDone && <FailureAlert failures={failures} />}
      <Button href={urls.dashboard()} variant="contained">
        {t('toDashboard')}
      </Button>
    </AccountCard>
  );
}
