import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';

export function SuccessAlert({ children }: { children: ReactNode }): ReactNode {
  return children ? <Alert severity="success">{children}</Alert> : null;
}
