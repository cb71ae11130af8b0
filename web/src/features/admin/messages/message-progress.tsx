import LinearProgress from '@mui/material/LinearProgress';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { useMessageProgressQuery, type SentMessageFragment } from './messages.generated';

const POLL_MS = 1500;

type Progress = SentMessageFragment['progress'];

const isFinished = (progress?: Progress): boolean =>
  progress !== undefined && progress.doneCount === progress.recipientCount;

/** Shows how far a message has got, and asks again until it has reached everyone. */
export function MessageProgress({ id, known }: { id: string; known?: Progress }): ReactNode {
  const { t } = useTranslation('club');
  const [progress, setProgress] = useState(known);
  const query = useMessageProgressQuery({
    variables: { id },
    fetchPolicy: 'no-cache',
    pollInterval: POLL_MS,
    skip: isFinished(progress),
    context: { isBackground: true },
  });
  const latest = query.data?.bulkMessages?.nodes[0]?.progress;
  if (latest && latest !== progress) setProgress(latest);
  if (!progress) return <QueryPlaceholder query={query} />;

  const { recipientCount: count, notifiedCount, doneCount } = progress;
  if (isFinished(progress))
    return <Typography role="status">{t('message.done', { count })}</Typography>;
  const text = t('message.progress', { notified: notifiedCount, done: doneCount, total: count });
  return (
    <div>
      <Typography role="status">{text}</Typography>
      <LinearProgress variant="determinate" value={(100 * doneCount) / count} aria-label={text} />
    </div>
  );
}
