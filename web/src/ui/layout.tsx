import Box, { type BoxProps } from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import type { ComponentType, ReactNode } from 'react';

/** Buttons or chips side by side, wrapping where the screen is narrow. */
export const Row: ComponentType<BoxProps> = styled(Box)(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: theme.spacing(1.5),
}));

/** A heading at one end and its actions at the other. */
export const SpreadRow: ComponentType<BoxProps> = styled(Row)({ justifyContent: 'space-between' });

interface CardGridProps {
  /** The narrowest that a column may be, in pixels. */
  min: number;
  gap?: number;
  /** Stretches a few cards across the row, instead of leaving room for more. */
  fit?: boolean;
  children: ReactNode;
}

export function CardGrid({ min, gap = 2, fit, children }: CardGridProps): ReactNode {
  const gridTemplateColumns = `repeat(${fit ? 'auto-fit' : 'auto-fill'}, minmax(min(${min}px, 100%), 1fr))`;
  return <Box sx={{ display: 'grid', gap, gridTemplateColumns }}>{children}</Box>;
}

/** Two columns on a wide screen, sharing it as `split` says, and one on a phone. */
export function Columns({ split, children }: { split: string; children: ReactNode }): ReactNode {
  const gridTemplateColumns = { xs: 'minmax(0, 1fr)', md: split };
  return (
    <Box sx={{ display: 'grid', gap: 3, alignItems: 'start', gridTemplateColumns }}>{children}</Box>
  );
}
