import Avatar from '@mui/material/Avatar';
import type { ReactNode } from 'react';
import { ClassEmblem } from '../../../ui/game/emblem';

interface CharacterPictureProps {
  character: { emblem: string; portraitUrl: string | null };
  size: number;
}

/** Shows the portrait, or else the class's emblem. The name always stands beside it. */
export function CharacterPicture({
  character: { emblem, portraitUrl },
  size,
}: CharacterPictureProps): ReactNode {
  if (!portraitUrl) return <ClassEmblem name={emblem} size={size} />;
  return (
    <Avatar
      component="span"
      variant="rounded"
      src={portraitUrl}
      alt=""
      sx={{ width: size, height: size }}
    />
  );
}
