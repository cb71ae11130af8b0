import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { FOE_EMBLEMS } from '../../../../../rules/scene/scene';
import { Emblem } from '../../../ui/game/emblem';
import { classEmblem, emblemColor } from '../../../ui/game/emblem-names';
import { themeColor } from '../../../ui/theme/palettes';

interface FaceProps {
  emblem: string;
  size: number;
}

/** Shows a character's or a foe's emblem in a ring. It is only decoration beside their name. */
export function Face({ emblem, size }: FaceProps): ReactNode {
  const foeEmblem = FOE_EMBLEMS.find((name) => name === emblem);
  const color = foeEmblem ? themeColor('error-main') : emblemColor(emblem);
  return (
    <Box
      component="span"
      sx={{
        display: 'inline-grid',
        placeItems: 'center',
        flexShrink: 0,
        width: size,
        height: size,
        border: 2,
        borderColor: color,
        borderRadius: '50%',
        bgcolor: 'background.default',
      }}
    >
      <Emblem name={foeEmblem ?? classEmblem(emblem)} size={size * 0.6} color={color} />
    </Box>
  );
}
