import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { CopyButton } from '../forms/copy-button';

interface SecretAlertProps {
  secret: string;
  text: string;
  copyLabel: string;
}

/** Shows a newly created secret, which the server cannot show again. */
export function SecretAlert({ secret, text, copyLabel }: SecretAlertProps): ReactNode {
  return (
    <Alert severity="success">
      {text}
      <Box
        component="code"
        sx={{ display: 'block', my: 1, userSelect: 'all', overflowWrap: 'anywhere' }}
      >
        {secret}
      </Box>
      <CopyButton size="small" text={secret} label={copyLabel} />
    </Alert>
  );
}
