import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { classEmblem, emblemColor, type EmblemName } from './emblem-names';
import sprite from './emblems.generated.svg';

interface EmblemProps {
  name: EmblemName;
  size: number;
  color?: string;
}

/** An emblem is only decoration, so its meaning must also be given in text. */
export function Emblem({ name, size, color = 'primary.main' }: EmblemProps): ReactNode {
  return (
    <Box component="svg" aria-hidden sx={{ width: size, height: size, color, flexShrink: 0 }}>
      <use href={`${sprite}#${name}`} />
    </Box>
  );
}

export function ClassEmblem({ name, size }: { name: string; size: number }): ReactNode {
  return <Emblem name={classEmblem(name)} size={size} color={emblemColor(name)} />;
}
