import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { POLL_ANSWERS, type PollAnswer } from '../../../../rules/polls';
import { useAction } from '../../lib/actions/use-action';
import { useNow } from '../../lib/time/use-now';
import { useViewerClock } from '../../lib/time/use-viewer-clock';
import { useSignedInViewer } from '../../lib/viewer/use-viewer';
import { ViewerDocument } from '../../lib/viewer/viewer.generated';
import { FailureAlert } from '../../ui/feedback/failure-alert';
import { ActionDialog } from '../../ui/forms/action-dialog';
import { Row, SpreadRow } from '../../ui/layout/layout';
import { Panel } from '../../ui/layout/panel';
import {
  useRemovePollOptionMutation,
  useVotePollMutation,
  type PollDateFragment,
  type PollViewFragment,
} from './polls.generated';

const COLOURS = { YES: 'success', IF_NEED_BE: 'warning', NO: 'error' } as const;

interface PollDateProps {
  poll: PollViewFragment;
  option: PollDateFragment;
  /** An answer can arrive after a newer live event, so the poll is fetched again after each. */
  onAnswered: () => void;
  onBook: () => void;
}

export function PollDate({ poll, option, onAnswered, onBook }: PollDateProps): ReactNode {
  const { t } = useTranslation('polls');
  const clock = useViewerClock();
  const { enqueue, failures } = useAction();
  // Answering confirms the viewer's display name.
  const viewer = useSignedInViewer();
  const [vote] = useVotePollMutation({
    refetchQueries: viewer.displayNameConfirmed ? [] : [ViewerDocument],
  });
  const [remove] = useRemovePollOptionMutation({ variables: { optionId: option.id } });
  const [isRemoving, setRemoving] = useState(false);
  const time = clock.format(option.startsAt);
  const isAhead = Date.parse(option.startsAt) > useNow();
  const isMarked = option.id === (poll.bookedOptionId ?? poll.bestOptionId);

  function namesWith(answer: PollAnswer): string {
    const ids = option.answers.filter((each) => each.answer === answer).map(({ userId }) => userId);
    return poll.people
      .filter(({ userId }) => ids.includes(userId))
      .map(({ name }) => name)
      .join(', ');
  }
  const give = (answer: PollAnswer): void =>
    void enqueue(() => vote({ variables: { optionId: option.id, answer } }), {
      onSuccess: onAnswered,
    });

  return (
    <Panel component="li" sx={{ gap: 1, borderColor: isMarked ? 'primary.main' : undefined }}>
      <SpreadRow>
        <Typography variant="h4" component="h2">
          {time}
        </Typography>
        {poll.isOpen && isAhead && (
          <Row role="group" aria-label={time} sx={{ gap: 0.75 }}>
            {POLL_ANSWERS.map((answer) => (
              <Button
                key={answer}
                color={COLOURS[answer]}
                variant={option.viewerAnswer === answer ? 'contained' : 'outlined'}
                aria-pressed={option.viewerAnswer === answer}
                onClick={() => give(answer)}
                sx={{ minHeight: 44, px: 1.5 }}
              >
                {t(`answer.${answer}`)}
              </Button>
            ))}
          </Row>
        )}
      </SpreadRow>
      {option.viewerClashes.map(({ id, title }) => (
        <Typography key={id} variant="body2" color="warning">
          {t('clash', { title })}
        </Typography>
      ))}
      <SpreadRow>
        <div>
          {POLL_ANSWERS.filter(namesWith).map((answer) => (
            <Typography key={answer} variant="body2" color="textSecondary">
              {t('answered', { answer: t(`answer.${answer}`), names: namesWith(answer) })}
            </Typography>
          ))}
        </div>
        {poll.viewerCanBook && (
          <Row sx={{ gap: 0.5 }}>
            {isAhead && (
              <Button size="small" aria-label={`${t('bookThis')}: ${time}`} onClick={onBook}>
                {t('bookThis')}
              </Button>
            )}
            {poll.options.length > 1 && !poll.bookedOptionId && (
              <Button
                size="small"
                color="inherit"
                aria-label={`${t('remove')}: ${time}`}
                onClick={() => setRemoving(true)}
              >
                {t('remove')}
              </Button>
            )}
          </Row>
        )}
      </SpreadRow>
      <FailureAlert failures={failures} />
      {isRemoving && (
        <ActionDialog
          title={time}
          confirmLabel={t('remove')}
          mutate={remove}
          onClose={() => setRemoving(false)}
        >
          {t('removeText')}
        </ActionDialog>
      )}
    </Panel>
  );
}
