import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';

/** Shows a few words as a painted board, which looks the same in both themes. */
export function Sign({
  color = '#F3EBDA',
  children,
}: {
  color?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Typography
      component="span"
      variant="h4"
      sx={{
        display: 'inline-block',
        px: 0.75,
        py: 0.25,
        fontSize: '0.95rem',
        color: '#0C1715',
        bgcolor: color,
        rotate: '-1.5deg',
        maxWidth: '100%',
        hyphens: 'auto',
        overflowWrap: 'break-word',
      }}
    >
      {children}
    </Typography>
  );
}
