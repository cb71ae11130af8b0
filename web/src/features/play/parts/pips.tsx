import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

interface PipsProps {
  filled: number;
  total: number;
  size?: number;
  color?: string;
}

/** Draws a row of boxes. It is only decoration, so give the numbers in text too. */
export function Pips({ filled, total, size = 8, color = 'success.main' }: PipsProps): ReactNode {
  return (
    <Box component="span" aria-hidden sx={{ display: 'inline-flex', flexShrink: 0, gap: '2px' }}>
      {Array.from({ length: total }, (_, index) => (
        <Box
          key={index}
          component="span"
          sx={{
            width: size,
            height: size,
            border: 1,
            borderRadius: '2px',
            borderColor: index < filled ? color : 'text.secondary',
            bgcolor: index < filled ? color : 'transparent',
          }}
        />
      ))}
    </Box>
  );
}
