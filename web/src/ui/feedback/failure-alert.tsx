import Alert from '@mui/material/Alert';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Failure } from '../../lib/actions/failures';

interface FailureAlertProps {
  failures: Failure[];
  /** Wraps the reason for a failure in a sentence that suits the screen. */
  describeFailure?: (reason: string) => string;
}

export function FailureAlert({
  failures,
  describeFailure = (reason) => reason,
}: FailureAlertProps): ReactNode {
  const alert = useRef<HTMLDivElement>(null);
  // The alert scrolls into view, because on a phone it may be far from the button that was pressed.
  useEffect(() => {
    alert.current?.scrollIntoView({ block: 'nearest' });
  }, [failures]);

  if (failures.length === 0) return null;
  return (
    <Alert ref={alert} severity="error">
      {describeFailure(failures.map(({ text }) => text).join(' '))}
    </Alert>
  );
}
