import Stack from '@mui/material/Stack';
import type { ReactNode, SyntheticEvent } from 'react';

interface FormProps {
  onSubmit: (event: SyntheticEvent) => Promise<unknown>;
  children: ReactNode;
}

/** The browser's own validation is off: its messages would not follow the site's language. */
export function Form({ onSubmit, children }: FormProps): ReactNode {
  return (
    <Stack component="form" noValidate spacing={2.5} onSubmit={(event) => void onSubmit(event)}>
      {children}
    </Stack>
  );
}
