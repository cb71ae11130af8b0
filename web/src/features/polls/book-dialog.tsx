import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { answerOf, canCome } from '../../../../rules/polls';
import { FREQUENCIES, SERIES_LENGTH, type Frequency } from '../../../../rules/scheduling/series';
import { urls } from '../../lib/navigation/urls';
import { useViewerClock } from '../../lib/time/use-viewer-clock';
import { ActionDialog } from '../../ui/forms/action-dialog';
import { SelectField } from '../../ui/forms/select-field';
import {
  useBookPollMutation,
  type PollDateFragment,
  type PollViewFragment,
} from './polls.generated';

interface BookDialogProps {
  poll: PollViewFragment;
  option: PollDateFragment;
  onClose: () => void;
}

/** `OPEN_ENDED` starts a campaign whose later dates are added one by one. */
type Repeat = '' | 'OPEN_ENDED' | Frequency;

const COUNTS = Array.from({ length: SERIES_LENGTH.max - SERIES_LENGTH.min + 1 }, (_, index) =>
  String(SERIES_LENGTH.min + index),
);

export function BookDialog({ poll, option, onClose }: BookDialogProps): ReactNode {
  const { t } = useTranslation(['polls', 'sessions']);
  const navigate = useNavigate();
  const clock = useViewerClock();
  const players = poll.people.filter(({ isHost }) => !isHost);
  const [playerIds, setPlayerIds] = useState(() =>
    players.map(({ userId }) => userId).filter((id) => canCome(answerOf(option, id))),
  );
  const [repeat, setRepeat] = useState<Repeat>('');
  const [count, setCount] = useState('4');
  const isMoving = poll.gameSessionId !== null;
  const frequency = FREQUENCIES.find((each) => each === repeat);
  const series = frequency && { frequency, count: Number(count), carriesParty: true };
  const input = isMoving ? {} : { playerIds, series, startsCampaign: repeat === 'OPEN_ENDED' };
  const [book] = useBookPollMutation({ variables: { optionId: option.id, input } });

  const repeats: { value: Repeat; label: string }[] = [
    { value: '', label: t('sessions:series.never') },
    ...FREQUENCIES.map((value) => ({ value, label: t(`sessions:series.frequency.${value}`) })),
    ...(poll.campaignId ? [] : [{ value: 'OPEN_ENDED' as const, label: t('openEnded') }]),
  ];
  const toggle = (id: string): void =>
    setPlayerIds(
      playerIds.includes(id) ? playerIds.filter((other) => other !== id) : [...playerIds, id],
    );

  return (
    <ActionDialog
      title={clock.format(option.startsAt)}
      confirmLabel={t('book')}
      destructive={false}
      mutate={book}
      onSuccess={({ campaign, gameSession }) =>
        navigate(
          campaign && !isMoving ? urls.campaign(campaign.id) : urls.session(gameSession?.id ?? ''),
        )
      }
      onClose={onClose}
    >
      {t(isMoving ? 'moveText' : 'bookText')}
      {!isMoving && (
        <>
          <Stack role="group" aria-label={t('players')}>
            {players.map(({ userId, name }) => (
              <FormControlLabel
                key={userId}
                label={`${name} · ${t(`answer.${answerOf(option, userId) ?? 'NONE'}`)}`}
                control={
                  <Checkbox checked={playerIds.includes(userId)} onChange={() => toggle(userId)} />
                }
              />
            ))}
          </Stack>
          <SelectField
            label={t('sessions:series.repeat')}
            helperText={repeat && t('partyHint')}
            value={repeat}
            options={repeats}
            onChoose={setRepeat}
          />
          {frequency && (
            <SelectField
              label={t('sessions:series.count')}
              value={count}
              options={COUNTS.map((value) => ({ value, label: value }))}
              onChoose={setCount}
            />
          )}
        </>
      )}
    </ActionDialog>
  );
}
