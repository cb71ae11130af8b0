import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { Emblem } from '../../../ui/game/emblem';
import { Row } from '../../../ui/layout/layout';
import { Panel } from '../../../ui/layout/panel';
import { PermissionReport } from './permission-report';

interface SessionErrorProps {
  sessionId: string;
  heading: 'h1' | 'h2';
  message: string;
  detail: string;
  onTryAgain: () => void;
}

export function SessionError({
  sessionId,
  heading,
  message,
  detail,
  onTryAgain,
}: SessionErrorProps): ReactNode {
  const { t } = useTranslation(['sessions', 'common']);
  // Presses are counted, so that each one asks the server again.
  const [checks, setChecks] = useState(0);
  const alert = useRef<HTMLDivElement>(null);
  useEffect(() => alert.current?.focus(), [message, detail]);

  return (
    <Panel sx={{ borderColor: 'error.main' }}>
      <Box ref={alert} role="alert" tabIndex={-1} sx={{ display: 'flex', gap: 2 }}>
        <Emblem name="floating-ghost" size={56} color="error.main" />
        <div>
          <Typography variant="h2" component={heading}>
            {t('error.title')}
          </Typography>
          <Typography sx={{ mt: 1, fontWeight: 700 }}>{message}</Typography>
          <Typography color="textSecondary">{detail}</Typography>
        </div>
      </Box>
      <Row>
        <Button variant="contained" onClick={onTryAgain}>
          {t('common:actions.tryAgain')}
        </Button>
        <Button variant="outlined" color="inherit" href={urls.dashboard('sessions')}>
          {t('error.dashboard')}
        </Button>
        <Button variant="outlined" color="inherit" onClick={() => setChecks(checks + 1)}>
          {t('error.check')}
        </Button>
      </Row>
      <Box role="status" sx={{ '&:empty': { mt: -2 } }}>
        {checks > 0 && <PermissionReport key={checks} sessionId={sessionId} />}
      </Box>
    </Panel>
  );
}
