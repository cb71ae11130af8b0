import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { urls } from '../../../lib/navigation/urls';
import { ClassLine, type ClassLineNumbers } from '../../../ui/game/class-line';
import { Emblem } from '../../../ui/game/emblem';
import { emblemColor, type ClassEmblem, type EmblemName } from '../../../ui/game/emblem-names';
import { CARD_LINK, LINKED_CARD } from '../../../ui/theme/global-styles';
import { tint } from '../../../ui/theme/palettes';

interface PathCardProps {
  name: string;
  tagline: string;
  emblem: ClassEmblem;
  /** Replaces the emblem while the card is hovered, focused or pressed. */
  swapped: EmblemName;
  numbers?: ClassLineNumbers;
}

const SWAP_PICTURE = {
  '& svg': { gridArea: '1 / 1', transition: 'opacity 250ms, scale 250ms' },
  '& svg + svg': { opacity: 0, scale: '0.7' },
  '&:is(:hover, :focus-within, :active) svg': { opacity: 0, scale: '0.7' },
  '&:is(:hover, :focus-within, :active) svg + svg': { opacity: 1, scale: '1' },
};

export function PathCard({ name, tagline, emblem, swapped, numbers }: PathCardProps): ReactNode {
  const color = emblemColor(emblem);
  const sunburst = `repeating-conic-gradient(at 50% 60%, ${tint(color, 14)} 0 7.5deg, transparent 0 15deg)`;
  return (
    <Paper component="article" sx={{ overflow: 'hidden', ...LINKED_CARD, ...SWAP_PICTURE }}>
      <Box sx={{ height: 144, display: 'grid', placeItems: 'center', background: sunburst }}>
        <Emblem name={emblem} size={96} color={color} />
        <Emblem name={swapped} size={96} color={color} />
      </Box>
      <Box sx={{ p: 2, display: 'grid', gap: 0.75 }}>
        <Typography variant="h3">
          <Link href={urls.playbookClass(name)} sx={CARD_LINK}>
            {name}
          </Link>
        </Typography>
        <Typography color="textSecondary">{tagline}</Typography>
        <Box sx={{ minHeight: 25 }}>
          {numbers && <ClassLine emblem={emblem} numbers={numbers} />}
        </Box>
      </Box>
    </Paper>
  );
}
