import Box from '@mui/material/Box';
import { useState, type ReactNode } from 'react';
import { FOE_EMBLEMS } from '../../../../../rules/scene/foe-emblems';
import { Emblem } from '../../../ui/game/emblem';
import { classEmblem, emblemColor } from '../../../ui/game/emblem-names';
import { themeColor } from '../../../ui/theme/palettes';

interface FaceProps {
  emblem: string;
  /** A picture takes the emblem's place, unless it fails to load. */
  pictureUrl?: string | null;
  size: number;
}

const PICTURE = {
  width: '100%',
  height: '100%',
  minHeight: 0,
  objectFit: 'cover',
  borderRadius: '50%',
} as const;

/** Shows a character's or a foe's emblem or picture in a ring. It is only decoration beside their name. */
export function Face({ emblem, pictureUrl, size }: FaceProps): ReactNode {
  const [failedUrl, setFailedUrl] = useState<string | null>(null);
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
      {pictureUrl && pictureUrl !== failedUrl ? (
        <img src={pictureUrl} alt="" style={PICTURE} onError={() => setFailedUrl(pictureUrl)} />
      ) : (
        <Emblem name={foeEmblem ?? classEmblem(emblem)} size={size * 0.6} color={color} />
      )}
    </Box>
  );
}
