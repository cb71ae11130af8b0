import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '../../../ui/forms/confirm-dialog';
import { Row } from '../../../ui/layout/layout';
import type { SessionProps } from '../roster/use-session-actions';
import { useAnswerHandoverMutation } from './handover.generated';

export function HandoverOffer({ session, actions }: SessionProps): ReactNode {
  const { t } = useTranslation('hosting');
  const [answer] = useAnswerHandoverMutation();
  const [isConfirming, setConfirming] = useState(false);
  const count = session.viewerHandoverCount;
  const reply = (accepts: boolean): Promise<void> =>
    actions.change(() => answer({ variables: { id: session.id, accepts } }));
  const close = (): void => setConfirming(false);
  return (
    <Alert severity="info">
      {count > 1 ? t('handover.offeredSeries', { sessions: count }) : t('handover.offered')}
      <Row sx={{ mt: 1 }}>
        <Button
          size="small"
          variant="contained"
          disabled={actions.pending}
          onClick={() => setConfirming(true)}
        >
          {t('handover.accept')}
        </Button>
        <Button
          size="small"
          color="inherit"
          disabled={actions.pending}
          onClick={() => void reply(false)}
        >
          {t('handover.decline')}
        </Button>
      </Row>
      {isConfirming && (
        <ConfirmDialog
          title={
            count > 1
              ? t('handover.confirmSeriesTitle', { sessions: count })
              : t('handover.confirmTitle')
          }
          confirmLabel={t('handover.accept')}
          destructive={false}
          pending={actions.pending}
          onConfirm={() => reply(true).then(close)}
          onClose={close}
        >
          {t('handover.confirmText')}
        </ConfirmDialog>
      )}
    </Alert>
  );
}
