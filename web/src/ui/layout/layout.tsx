import Box, { type BoxProps } from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import type { ComponentType, ReactNode } from 'react';

/** Puts buttons or chips side by side, and wraps them on a narrow screen. */
export const Row: ComponentType<BoxProps> = styled(Box)(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: theme.spacing(1.5),
}));

/** Puts a heading at one end of a row and its actions at the other. */
export const SpreadRow: ComponentType<BoxProps> = styled(Row)({ justifyContent: 'space-between' });

interface CardGridProps {
  /** This is a column's minimum width, in pixels. */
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

/** Shows two columns, sized by `split`, on a wide screen and one column on a phone. */
export function Columns({ split, children }: { split: string; children: ReactNode }): ReactNode {
  const gridTemplateColumns = { xs: 'minmax(0, 1fr)', md: split };
  return (
    <Box sx={{ display: 'grid', gap: 3, alignItems: 'start', gridTemplateColumns }}>{children}</Box>
  );
}
