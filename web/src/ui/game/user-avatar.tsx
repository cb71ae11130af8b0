import Avatar from '@mui/material/Avatar';
import type { ReactNode } from 'react';
import { firstLetter } from '../../lib/graphemes';
import { HEADING_FONT } from '../theme/theme';

interface UserAvatarProps {
  user: { displayName: string; avatarUrl: string | null };
  size: number;
  /** Omit this if the name is shown beside the picture. */
  alt?: string;
}

export function UserAvatar({ user, size, alt = '' }: UserAvatarProps): ReactNode {
  return (
    <Avatar
      component="span"
      src={user.avatarUrl ?? undefined}
      alt={alt}
      aria-hidden={!alt}
      sx={{
        display: 'inline-flex',
        verticalAlign: 'middle',
        width: size,
        height: size,
        fontSize: size * 0.55,
        fontFamily: HEADING_FONT,
        bgcolor: 'primary.main',
        color: 'primary.contrastText',
      }}
    >
      {firstLetter(user.displayName).toLocaleUpperCase()}
    </Avatar>
  );
}
