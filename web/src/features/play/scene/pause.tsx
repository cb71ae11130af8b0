import PauseIcon from '@mui/icons-material/Pause';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { Row } from '../../../ui/layout/layout';
import { useSetPausedMutation } from '../changes.generated';
import type { TableProps } from '../table-props';

export function Pause({ table: { isPaused, gameSession } }: TableProps): ReactNode {
  const { t } = useTranslation('table');
  const { run, pending, failures } = useAction();
  const [toggle] = useSetPausedMutation({
    variables: { gameSessionId: gameSession.id, isPaused: !isPaused },
  });
  return (
    <>
      {isPaused ? (
        // The alert is sticky, so that it is visible however far the page is scrolled.
        <Alert
          severity="warning"
          icon={<PauseIcon />}
          sx={{
            position: 'sticky',
            top: 8,
            zIndex: 'appBar',
            bgcolor: 'background.paper',
            border: 2,
            borderColor: 'warning.main',
          }}
        >
          <Row>
            {t('pause.asked')}
            {gameSession.viewerIsGameMaster && (
              <Button
                size="small"
                variant="outlined"
                color="inherit"
                disabled={pending}
                onClick={() => void run(toggle)}
              >
                {t('pause.resume')}
              </Button>
            )}
          </Row>
        </Alert>
      ) : (
        <Row sx={{ rowGap: 0.5 }}>
          <Button
            variant="outlined"
            startIcon={<PauseIcon />}
            disabled={pending}
            onClick={() => void run(toggle)}
          >
            {t('pause.action')}
          </Button>
          <Typography variant="body2" color="textSecondary" sx={{ flex: '1 1 130px' }}>
            {t('pause.hint')}
          </Typography>
        </Row>
      )}
      <FailureAlert failures={failures} />
    </>
  );
}
