import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useViewerClock } from '../../lib/time/use-viewer-clock';
import { usePollSubjectQuery } from './polls.generated';

/** Says which date a poll would replace, so that nobody takes it for an extra session. */
export function MovedSession({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('polls');
  const clock = useViewerClock();
  const { data } = usePollSubjectQuery({ variables: { id, isCampaign: false } });
  const session = data?.gameSession;
  return (
    session && (
      <Alert severity="info">{t('replaces', { time: clock.format(session.scheduledAt) })}</Alert>
    )
  );
}
