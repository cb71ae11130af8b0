import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { useOwnCharacter, type CampaignProps } from '../campaign-props';
import {
  useAnswerInMutation,
  useAnswerOutMutation,
  type CampaignDateFragment,
} from '../campaigns.generated';

/** In takes a seat with the member's own character, or a place in line. Out frees that one date. */
export function InOrOut({
  campaign,
  actions,
  session,
}: CampaignProps & { session: CampaignDateFragment }): ReactNode {
  const { t } = useTranslation(['campaigns', 'sessions']);
  const character = useOwnCharacter(campaign);
  const [answerIn] = useAnswerInMutation({
    variables: { id: session.id, characterId: character?.id ?? '' },
  });
  const [answerOut] = useAnswerOutMutation({ variables: { id: session.id } });
  const [isConfirming, setConfirming] = useState(false);
  const { viewerSeat, viewerWaitlistEntry: entry } = session;
  const isIn = viewerSeat !== null || entry !== null;

  // Without a character, the session's own page has the picker and says what a seat there means.
  if (!character)
    return (
      <Button variant="outlined" href={urls.session(session.id)}>
        {t('dates.openSession')}
      </Button>
    );

  return (
    <>
      <Button
        variant={isIn ? 'contained' : 'outlined'}
        color={isIn ? 'success' : 'primary'}
        aria-pressed={isIn}
        disabled={actions.pending || (!isIn && !session.viewerCanWait)}
        onClick={() => !isIn && void actions.change(answerIn)}
      >
        {t('dates.in')}
      </Button>
      {isIn && (
        <Button
          variant="outlined"
          color="inherit"
          disabled={actions.pending}
          onClick={() => setConfirming(true)}
        >
          {t('dates.cannotCome')}
        </Button>
      )}
      {entry && (
        <Typography variant="body2" color="warning">
          {entry.isApproved
            ? t('sessions:youWait', { position: entry.position })
            : t('sessions:youAsked')}
        </Typography>
      )}
      {isConfirming && (
        <ActionDialog
          title={t('dates.cannotCome')}
          confirmLabel={t('dates.freeSeat')}
          destructive={false}
          mutate={answerOut}
          onSuccess={actions.resync}
          onClose={() => setConfirming(false)}
        >
          {t('dates.outText')}
        </ActionDialog>
      )}
    </>
  );
}
