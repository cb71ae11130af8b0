import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../lib/actions/use-action';
import { FailureAlert } from '../../ui/feedback/failure-alert';
import { SecretAlert } from '../../ui/feedback/secret-alert';
import { ActionDialog } from '../../ui/forms/action-dialog';
import { TitledPanel } from '../../ui/layout/titled-panel';
import { useCreateCalendarFeedMutation, useRevokeCalendarFeedMutation } from './calendar.generated';

interface CalendarFeedProps {
  hasFeed: boolean;
  /** Loads `hasFeed` again after the feed is created or revoked. */
  reload: () => Promise<unknown>;
}

export function CalendarFeed({ hasFeed, reload }: CalendarFeedProps): ReactNode {
  const { t } = useTranslation('settings');
  const [create] = useCreateCalendarFeedMutation();
  const [revoke] = useRevokeCalendarFeedMutation();
  const { run, pending, failures } = useAction();
  const [url, setUrl] = useState<string | null>(null);
  const [isRevoking, setRevoking] = useState(false);

  async function showNewFeed(feed: { url: string | null }): Promise<void> {
    setUrl(feed.url);
    await reload();
  }

  const action = hasFeed ? (
    <Button variant="outlined" color="error" onClick={() => setRevoking(true)}>
      {t('calendar.revoke')}
    </Button>
  ) : (
    <Button
      variant="outlined"
      disabled={pending}
      onClick={() => void run(create, { onSuccess: showNewFeed })}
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
          onSuccess={reload}
          onClose={() => setRevoking(false)}
        >
          {t('calendar.revokeText')}
        </ActionDialog>
      )}
    </TitledPanel>
  );
}
