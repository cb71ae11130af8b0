import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isFinished } from '../../../../../rules/game-sessions';
import { urls } from '../../../lib/navigation/urls';
import { useViewerClock } from '../../../lib/time/use-viewer-clock';
import { useSignedInViewer } from '../../../lib/viewer/use-viewer';
import { Row } from '../../../ui/layout/layout';
import { HandoverOffer } from '../handover/handover-offer';
import { useReconfirmSeatMutation } from '../roster/roster.generated';
import type { SessionProps } from '../roster/use-session-actions';
import { FollowingCheckbox } from '../series/following-checkbox';

/**
 * Tells the viewer what has happened to their place in this session, and what they need to answer.
 */
export function Notices({
  viewerWasRemoved,
  ...props
}: SessionProps & { viewerWasRemoved: boolean }): ReactNode {
  const { t } = useTranslation(['sessions', 'errors']);
  const viewer = useSignedInViewer();
  const { viewerSeat, viewerWaitlistEntry, viewerIsBarred, nextGameMaster, status } = props.session;
  const waitEnding = useWaitEnding(viewerWaitlistEntry !== null, viewerSeat !== null);
  const { heldFor, pollId } = props.session;
  const isOpen = !isFinished(status);

  return (
    <>
      {viewerWasRemoved && !viewerSeat && (
        <Alert severity="warning">{t('roster.youWereRemoved')}</Alert>
      )}
      {isOpen && viewerIsBarred && <Alert severity="warning">{t('errors:barred')}</Alert>}
      {isOpen && heldFor.some(({ id }) => id === viewer.id) && (
        <Alert severity="success">{t('hold.yours')}</Alert>
      )}
      {pollId && (
        <Alert severity="info">
          <Link href={urls.poll(pollId)}>{t('poll.mayMove')}</Link>
        </Alert>
      )}
      {waitEnding === 'seated' && <Alert severity="success">{t('roster.youWereSeated')}</Alert>}
      {waitEnding === 'dropped' && <Alert severity="info">{t('roster.youNoLongerWait')}</Alert>}
      {viewerWaitlistEntry?.isInLevelRange === false && (
        <Alert severity="warning">{t('waitlist.youArePassedOver')}</Alert>
      )}
      {isOpen && viewerSeat?.reconfirmation === 'ASKED' && <Reconfirm {...props} />}
      {isOpen && nextGameMaster?.id === viewer.id && <HandoverOffer {...props} />}
    </>
  );
}

type WaitEnding = 'seated' | 'dropped' | null;

/** Says how the viewer's request or place in line ended, if it did while the page was open. */
function useWaitEnding(isWaiting: boolean, isSeated: boolean): WaitEnding {
  const [last, setLast] = useState({ isWaiting, isSeated, ending: null as WaitEnding });
  if (last.isWaiting !== isWaiting || last.isSeated !== isSeated) {
    const hasEnded = last.isWaiting && !isWaiting;
    const outcome = isSeated ? 'seated' : 'dropped';
    setLast({ isWaiting, isSeated, ending: hasEnded ? outcome : null });
  }
  return last.ending;
}

function Reconfirm({ session, actions }: SessionProps): ReactNode {
  const { t } = useTranslation('sessions');
  const clock = useViewerClock();
  const [andFollowing, setAndFollowing] = useState(false);
  const { id, scheduledAt } = session;
  const [reconfirm] = useReconfirmSeatMutation({ variables: { id, scheduledAt, andFollowing } });
  return (
    <Alert severity="warning">
      {t('reconfirm.question', { time: clock.format(scheduledAt) })}
      <Row sx={{ mt: 1 }}>
        <Button
          size="small"
          variant="contained"
          disabled={actions.pending}
          onClick={() => void actions.change(reconfirm)}
        >
          {t('reconfirm.yes')}
        </Button>
        <FollowingCheckbox session={session} checked={andFollowing} onChange={setAndFollowing} />
      </Row>
    </Alert>
  );
}
