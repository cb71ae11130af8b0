import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNow } from '../../../lib/time/use-now';
import { useViewerClock } from '../../../lib/time/use-viewer-clock';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import type { SessionDetailFragment } from '../session.generated';
import { useTopicsToAvoidQuery } from './topics.generated';

/** Topics refresh rarely, because the moment of a live update could reveal who made the change. */
const REFRESH_MS = 600_000;

export function TopicsToAvoid({ session }: { session: SessionDetailFragment }): ReactNode {
  const { t } = useTranslation('hosting');
  const clock = useViewerClock();
  const { id, status, topicsShownAt } = session;
  const now = useNow();
  const isDue = status === 'ACTIVE' || Date.parse(topicsShownAt) <= now;
  const { data, error, refetch } = useTopicsToAvoidQuery({
    variables: { id },
    skip: !isDue,
    fetchPolicy: 'no-cache',
    pollInterval: REFRESH_MS,
  });
  const topics = isDue && data?.gameSession?.topicsToAvoid;

  return (
    <TitledPanel
      title={t('topics.title')}
      lead={
        topics || error
          ? t('topics.merged')
          : t('topics.later', { time: clock.format(topicsShownAt) })
      }
    >
      {error && <QueryPlaceholder query={{ error, refetch }} />}
      {topics && (
        <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
          {topics.map((topic) => (
            <li key={topic}>{topic}</li>
          ))}
        </Box>
      )}
    </TitledPanel>
  );
}
