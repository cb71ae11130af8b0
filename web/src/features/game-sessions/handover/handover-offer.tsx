import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Row } from '../../../ui/layout/layout';
import type { SessionProps } from '../roster/use-session-actions';
import { useAnswerHandoverMutation } from './handover.generated';

export function HandoverOffer({ session, actions }: SessionProps): ReactNode {
  const { t } = useTranslation('hosting');
  const [answer] = useAnswerHandoverMutation();
  const reply = (accepts: boolean): void =>
    void actions.change(() => answer({ variables: { id: session.id, accepts } }));
  return (
    <Alert severity="info">
      {t('handover.offered')}
      <Row sx={{ mt: 1 }}>
        <Button
          size="small"
          variant="contained"
          disabled={actions.pending}
          onClick={() => reply(true)}
        >
          {t('handover.accept')}
        </Button>
        <Button
          size="small"
          color="inherit"
          disabled={actions.pending}
          onClick={() => reply(false)}
        >
          {t('handover.decline')}
        </Button>
      </Row>
    </Alert>
  );
}
