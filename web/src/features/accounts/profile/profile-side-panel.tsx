import Button from '@mui/material/Button';
import Divider from '@mui/material/Divider';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { formatDate } from '../../../lib/time/dates';
import { RoleBadge } from '../../../ui/game/role-badge';
import { UserAvatar } from '../../../ui/game/user-avatar';
import { Panel } from '../../../ui/layout/panel';
import { AvatarEditor } from './avatar-editor';
import type { ProfileFragment } from './profile.generated';

export function ProfileSidePanel({ profile }: { profile: ProfileFragment }): ReactNode {
  const { t, i18n } = useTranslation(['profile', 'common']);
  return (
    <Panel sx={{ alignItems: 'center', textAlign: 'center', gap: 1.5 }}>
      <UserAvatar user={profile} size={128} alt={t('avatar.alt')} />
      <RoleBadge role={profile.role} />
      {profile.createdAt && (
        <Typography variant="body2">
          {t('memberSince', { date: formatDate(profile.createdAt, i18n.language) })}
        </Typography>
      )}
      <AvatarEditor hasAvatar={profile.avatarUrl !== null} />
      <Divider flexItem />
      <Button href={urls.settings}>{t('settings')}</Button>
      {profile.role === 'ADMIN' && (
        <Button href={urls.admin.overview}>{t('common:nav.admin')}</Button>
      )}
    </Panel>
  );
}
