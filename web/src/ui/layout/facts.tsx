import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';

export function Facts({ children }: { children: ReactNode }): ReactNode {
  const gridTemplateColumns = 'repeat(auto-fill, minmax(min(190px, 100%), 1fr))';
  return (
    <Box component="dl" sx={{ display: 'grid', gap: 2, m: 0, gridTemplateColumns }}>
      {children}
    </Box>
  );
}

interface FactProps {
  label: string;
  /** Makes the fact take a whole row. */
  wide?: boolean;
  children: ReactNode;
}

export function Fact({ label, wide, children }: FactProps): ReactNode {
  return (
    <Box sx={{ gridColumn: wide ? '1 / -1' : undefined }}>
      <Typography component="dt" variant="overline" color="textSecondary">
        {label}
      </Typography>
      <Typography component="dd" sx={{ whiteSpace: 'pre-line' }}>
        {children}
      </Typography>
    </Box>
  );
}
