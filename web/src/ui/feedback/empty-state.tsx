import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Emblem } from '../game/emblem';
import type { EmblemName } from '../game/emblem-names';

interface EmptyStateProps {
  emblem: EmblemName;
  title: string;
  text: string;
  /** These are buttons or links that suggest what to do next. */
  children?: ReactNode;
}

export function EmptyState({ emblem, title, text, children }: EmptyStateProps): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        justifyItems: 'center',
        gap: 1.5,
        px: 2,
        py: 5,
        textAlign: 'center',
        border: '1px dashed',
        borderColor: 'divider',
        borderRadius: 1,
      }}
    >
      <Emblem name={emblem} size={72} />
      <Typography variant="h3" component="p">
        {title}
      </Typography>
      <Typography color="textSecondary" sx={{ maxWidth: '46ch' }}>
        {text}
      </Typography>
      {children}
    </Box>
  );
}
