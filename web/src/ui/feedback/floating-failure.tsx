import Alert from '@mui/material/Alert';
import Snackbar from '@mui/material/Snackbar';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Failure } from '../../lib/actions/failures';

/** Says why a control failed when there is no room beside it, and goes away by itself. */
export function FloatingFailure({ failures }: { failures: Failure[] }): ReactNode {
  const { t } = useTranslation();
  const [closed, setClosed] = useState<Failure[] | null>(null);
  if (failures.length === 0 || failures === closed) return null;
  const close = (): void => setClosed(failures);
  return (
    <Snackbar open autoHideDuration={8000} onClose={close}>
      <Alert
        severity="error"
        closeText={t('actions.close')}
        onClose={close}
        sx={{ bgcolor: 'background.paper' }}
      >
        {failures.map(({ text }) => text).join(' ')}
      </Alert>
    </Snackbar>
  );
}
