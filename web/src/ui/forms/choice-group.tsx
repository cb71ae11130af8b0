import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { CardGrid } from '../layout/layout';

interface ChoiceGroupProps {
  legend: string;
  hint?: string;
  /** This is a card's minimum width, in pixels. */
  min: number;
  children: ReactNode;
}

export function ChoiceGroup({ legend, hint, min, children }: ChoiceGroupProps): ReactNode {
  return (
    <Box component="fieldset" sx={{ border: 0, m: 0, p: 0, minWidth: 0 }}>
      <Typography component="legend" variant="h3" sx={{ p: 0, mb: hint ? 0.5 : 1.5 }}>
        {legend}
      </Typography>
      {hint && (
        <Typography color="textSecondary" aria-live="polite" sx={{ mb: 1.5 }}>
          {hint}
        </Typography>
      )}
      <CardGrid min={min} gap={1.5}>
        {children}
      </CardGrid>
    </Box>
  );
}
