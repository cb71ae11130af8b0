import Stack from '@mui/material/Stack';
import type { ReactNode, SyntheticEvent } from 'react';
import { useUnsavedWarning } from '../../lib/navigation/use-unsaved-warning';

interface FormProps {
  /** While this is true, leaving asks first. Get it from `useHasEdits`. */
  hasEdits: boolean;
  onSubmit: (event: SyntheticEvent) => Promise<unknown>;
  children: ReactNode;
}

/** The browser's own validation is off: its messages would not follow the site's language. */
export function Form({ hasEdits, onSubmit, children }: FormProps): ReactNode {
  useUnsavedWarning(hasEdits);
  return (
    <Stack component="form" noValidate spacing={2.5} onSubmit={(event) => void onSubmit(event)}>
      {children}
    </Stack>
  );
}
