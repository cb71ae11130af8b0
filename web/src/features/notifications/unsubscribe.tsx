import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useAction } from '../../lib/actions/use-action';
import { FailureAlert } from '../../ui/feedback/failure-alert';
import { useUnsubscribeMutation } from './notifications.generated';

const SETTINGS = [
  'emailNotifications',
  'gameInvites',
  'messageNotifications',
  'sessionReminders',
] as const;

/** Unsubscribing needs a button press, because mail scanners open links too. */
export function Unsubscribe(): ReactNode {
  const { t } = useTranslation(['notifications', 'errors']);
  const [params] = useSearchParams();
  const [unsubscribe] = useUnsubscribeMutation();
  const { run, pending, failures, succeeded } = useAction();
  const setting = SETTINGS.find((known) => known === params.get('setting'));
  const token = params.get('token');

  if (!setting || !token) return <Alert severity="error">{t('errors:linkExpired')}</Alert>;
  if (succeeded) return <Alert severity="success">{t('unsubscribe.done')}</Alert>;
  return (
    <>
      <Typography>{t(`unsubscribe.${setting}`)}</Typography>
      <FailureAlert failures={failures} />
      <Button
        variant="contained"
        disabled={pending}
        onClick={() => void run(() => unsubscribe({ variables: { token, setting } }))}
      >
        {t('unsubscribe.title')}
      </Button>
    </>
  );
}
