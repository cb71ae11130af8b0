import PauseIcon from '@mui/icons-material/Pause';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { FloatingFailure } from '../../../ui/feedback/floating-failure';
import { Row } from '../../../ui/layout/layout';
import { useSetPausedMutation } from '../changes.generated';
import type { TableProps } from '../table-props';

export function PauseButton({ table: { isPaused, gameSession } }: TableProps): ReactNode {
  const { t } = useTranslation('table');
  const { run, pending, failures } = useAction();
  const [pause] = useSetPausedMutation({
    variables: { gameSessionId: gameSession.id, isPaused: true },
  });
  return (
    <>
      <Button
        variant="outlined"
        title={t('pause.hint')}
        startIcon={<PauseIcon />}
        disabled={pending || isPaused}
        onClick={() => void run(pause)}
        sx={{ flexShrink: 0, px: 1.25 }}
      >
        {t('pause.action')}
      </Button>
      <FloatingFailure failures={failures} />
    </>
  );
}

export function PauseNotice({ table: { gameSession } }: TableProps): ReactNode {
  const { t } = useTranslation('table');
  const { run, pending, failures } = useAction();
  const [resume] = useSetPausedMutation({
    variables: { gameSessionId: gameSession.id, isPaused: false },
  });
  return (
    <Alert
      severity="warning"
      icon={<PauseIcon />}
      sx={{ bgcolor: 'background.paper', border: 2, borderColor: 'warning.main' }}
    >
      <Row>
        {t('pause.asked')}
        {gameSession.viewerIsGameMaster && (
          <Button
            size="small"
            variant="outlined"
            color="inherit"
            disabled={pending}
            onClick={() => void run(resume)}
          >
            {t('pause.resume')}
          </Button>
        )}
      </Row>
      <FloatingFailure failures={failures} />
    </Alert>
  );
}
