import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Divider from '@mui/material/Divider';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDate } from '../../../lib/dates';
import { urls } from '../../../lib/urls';
import { Panel } from '../../../ui/panel';
import { UserAvatar } from '../../../ui/user-avatar';
import { AvatarEditor } from './avatar-editor';
import type { ProfileFragment } from './profile.generated';

// The light theme's lantern is brown, and a moderator's badge is yellow in both.
const BADGES = {
  ADMIN: { bgcolor: 'error.main', color: 'error.contrastText' },
  MOD: { bgcolor: '#F2B134', color: '#0C1715' },
  USER: { bgcolor: 'text.secondary', color: 'background.paper' },
};

export function ProfileSidePanel({ profile }: { profile: ProfileFragment }): ReactNode {
  const { t, i18n } = useTranslation('profile');
  return (
    <Panel sx={{ alignItems: 'center', textAlign: 'center', gap: 1.5 }}>
      <UserAvatar user={profile} size={128} alt={t('avatar.alt')} />
      <Chip variant="filled" label={t(`role.${profile.role}`)} sx={BADGES[profile.role]} />
      {profile.createdAt && (
        <Typography variant="body2">
          {t('memberSince', { date: formatDate(profile.createdAt, i18n.language) })}
        </Typography>
      )}
      <AvatarEditor hasAvatar={profile.avatarUrl !== null} />
      <Divider flexItem />
      <Button href={urls.settings}>{t('settings')}</Button>
    </Panel>
  );
}
