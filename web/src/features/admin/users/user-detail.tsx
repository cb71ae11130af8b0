import Button from '@mui/material/Button';
import Divider from '@mui/material/Divider';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsMailOff } from '../../../lib/site/use-mail-off';
import { formatShortDateTime } from '../../../lib/time/dates';
import { useSignedInViewer } from '../../../lib/viewer/use-viewer';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { RoleBadge } from '../../../ui/game/role-badge';
import { UserAvatar } from '../../../ui/game/user-avatar';
import { Fact, Facts } from '../../../ui/layout/facts';
import { Row } from '../../../ui/layout/layout';
import { ResetLink } from './reset-link';
import { RoleButtons } from './role-buttons';
import { useSetUserSuspendedMutation, type ManagedUserFragment } from './users.generated';

interface UserProps {
  user: ManagedUserFragment;
}

export function UserDetail({ user }: UserProps): ReactNode {
  const { t, i18n } = useTranslation('admin');
  const isSelf = useSignedInViewer().id === user.id;
  const isMailOff = useIsMailOff();
  const timeOf = (instant: string | null): string =>
    instant ? formatShortDateTime(instant, i18n.language) : t('notAvailable');

  return (
    <>
      <Row sx={{ flexWrap: 'nowrap' }}>
        <UserAvatar user={user} size={64} />
        <div>
          <Typography variant="h2">{user.displayName}</Typography>
          <Typography color="textSecondary">{user.email}</Typography>
        </div>
      </Row>
      <Facts>
        <Fact label={t('users.id')} wide>
          {user.id}
        </Fact>
        <Fact label={t('users.role')}>
          <RoleBadge role={user.role} />
        </Fact>
        <Fact label={t('users.created')}>{timeOf(user.createdAt)}</Fact>
        {user.suspendedAt && (
          <Fact label={t('users.suspendedSince')}>{timeOf(user.suspendedAt)}</Fact>
        )}
        {user.bio && (
          <Fact label={t('users.bio')} wide>
            {user.bio}
          </Fact>
        )}
      </Facts>
      <Divider />
      <RoleButtons user={user} isSelf={isSelf} />
      {isMailOff && <ResetLink key={user.id} user={user} />}
      {!isSelf && <SuspensionButton user={user} />}
    </>
  );
}

function SuspensionButton({ user }: UserProps): ReactNode {
  const { t } = useTranslation('admin');
  const [setSuspended] = useSetUserSuspendedMutation();
  const [asking, setAsking] = useState<'suspend' | 'restore' | null>(null);
  const offered = user.suspendedAt ? 'restore' : 'suspend';

  return (
    <>
      <Button
        color={offered === 'suspend' ? 'error' : 'primary'}
        variant="outlined"
        onClick={() => setAsking(offered)}
        sx={{ alignSelf: 'start' }}
      >
        {t(`users.${offered}.label`)}
      </Button>
      {asking && (
        <ActionDialog
          title={t(`users.${asking}.title`, { name: user.displayName })}
          confirmLabel={t(`users.${asking}.label`)}
          destructive={asking === 'suspend'}
          mutate={() =>
            setSuspended({ variables: { userId: user.id, isSuspended: asking === 'suspend' } })
          }
          onClose={() => setAsking(null)}
        >
          {t(`users.${asking}.text`)}
        </ActionDialog>
      )}
    </>
  );
}
