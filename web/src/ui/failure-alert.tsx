import Alert from '@mui/material/Alert';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Failure } from '../lib/failures';

interface FailureAlertProps {
  failures: Failure[];
  /** Puts the reason into a sentence of the screen's own. */
  phrase?: (reason: string) => string;
}

export function FailureAlert({
  failures,
  phrase = (reason) => reason,
}: FailureAlertProps): ReactNode {
  const alert = useRef<HTMLDivElement>(null);
  // On a phone, the button that was pressed may be a screen away.
  useEffect(() => {
    alert.current?.scrollIntoView({ block: 'nearest' });
  }, [failures]);

  if (failures.length === 0) return null;
  return (
    <Alert ref={alert} severity="error">
      {phrase(failures.map(({ text }) => text).join(' '))}
    </Alert>
  );
}
