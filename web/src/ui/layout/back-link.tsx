import ArrowBack from '@mui/icons-material/ArrowBack';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';

export function BackLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Button
      href={href}
      size="small"
      startIcon={<ArrowBack />}
      sx={{
        alignSelf: 'start',
        ml: -1,
        mb: -1.5,
        maxWidth: '100%',
        overflowWrap: 'anywhere',
        displayPrint: 'none',
      }}
    >
      {children}
    </Button>
  );
}
