import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/use-action';
import { ActionDialog } from '../../../ui/action-dialog';
import { FailureAlert } from '../../../ui/failure-alert';
import { SecretAlert } from '../../../ui/secret-alert';
import { TitledPanel } from '../../../ui/titled-panel';
import {
  SettingsDocument,
  useCreateCalendarFeedMutation,
  useRevokeCalendarFeedMutation,
} from './settings.generated';

const THEN_RELOAD = { refetchQueries: [SettingsDocument], awaitRefetchQueries: true };

export function CalendarFeed({ hasFeed }: { hasFeed: boolean }): ReactNode {
  const { t } = useTranslation('settings');
  const [create] = useCreateCalendarFeedMutation(THEN_RELOAD);
  const [revoke] = useRevokeCalendarFeedMutation(THEN_RELOAD);
  const { run, pending, failures } = useAction();
  const [url, setUrl] = useState<string | null>(null);
  const [isRevoking, setRevoking] = useState(false);

  const action = hasFeed ? (
    <Button variant="outlined" color="error" onClick={() => setRevoking(true)}>
      {t('calendar.revoke')}
    </Button>
  ) : (
    <Button
      variant="outlined"
      disabled={pending}
      onClick={() => void run(create, { onSuccess: (result) => setUrl(result.url) })}
    >
      {t('calendar.create')}
    </Button>
  );
  return (
    <TitledPanel
      title={t('calendar.title')}
      lead={t(hasFeed ? 'calendar.on' : 'calendar.lead')}
      action={action}
    >
      {url && hasFeed && (
        <SecretAlert secret={url} text={t('calendar.shownOnce')} copyLabel={t('calendar.copy')} />
      )}
      <FailureAlert failures={failures} />
      {isRevoking && (
        <ActionDialog
          title={t('calendar.revoke')}
          confirmLabel={t('calendar.revoke')}
          mutate={revoke}
          onClose={() => setRevoking(false)}
        >
          {t('calendar.revokeText')}
        </ActionDialog>
      )}
    </TitledPanel>
  );
}
