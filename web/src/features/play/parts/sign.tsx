import Typography, { type TypographyProps } from '@mui/material/Typography';
import type { ReactNode } from 'react';

interface SignProps {
  color?: string;
  variant?: TypographyProps['variant'];
  fontSize?: string | Record<'xs' | 'sm', string>;
  children: ReactNode;
}

/** Shows a few words as a painted board, which looks the same in both themes. */
export function Sign({
  color = '#F3EBDA',
  variant = 'h4',
  fontSize = '0.95rem',
  children,
}: SignProps): ReactNode {
  return (
    <Typography
      component="span"
      variant={variant}
      sx={{
        display: 'inline-block',
        px: 0.75,
        py: 0.25,
        fontSize,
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
