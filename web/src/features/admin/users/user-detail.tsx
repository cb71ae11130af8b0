import Button from '@mui/material/Button';
import Divider from '@mui/material/Divider';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ROLES, type Role } from '../../../../../rules/roles';
import { formatShortDateTime } from '../../../lib/dates';
import { useIsMailOff } from '../../../lib/site/use-mail-off';
import { useAction } from '../../../lib/use-action';
import { useSignedInViewer } from '../../../lib/viewer/use-viewer';
import { ActionDialog } from '../../../ui/action-dialog';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { Fact, Facts } from '../../../ui/facts';
import { FailureAlert } from '../../../ui/failure-alert';
import { Row } from '../../../ui/layout';
import { RoleBadge } from '../../../ui/role-badge';
import { SuccessAlert } from '../../../ui/success-alert';
import { UserAvatar } from '../../../ui/user-avatar';
import { ResetLink } from './reset-link';
import {
  useSetUserRoleMutation,
  useSetUserSuspendedMutation,
  type ManagedUserFragment,
} from './users.generated';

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

function RoleButtons({ user, isSelf }: UserProps & { isSelf: boolean }): ReactNode {
  const { t } = useTranslation('admin');
  const [setRole] = useSetUserRoleMutation();
  const { run, pending, failures, succeeded } = useAction();
  const [isPromoting, setPromoting] = useState(false);

  function save(role: Role): Promise<void> {
    setPromoting(false);
    return run(() => setRole({ variables: { userId: user.id, role } }));
  }

  function choose(role: Role): void {
    if (role === 'ADMIN') setPromoting(true);
    else if (!isSelf || window.confirm(t('users.demoteSelf'))) void save(role);
  }

  return (
    <>
      <Row>
        {ROLES.map((role) => (
          <Button
            key={role}
            variant="outlined"
            disabled={pending || role === user.role}
            onClick={() => choose(role)}
          >
            {t(`users.setAs.${role}`)}
          </Button>
        ))}
      </Row>
      <SuccessAlert>{succeeded && t(`users.roleUpdated.${user.role}`)}</SuccessAlert>
      <FailureAlert failures={failures} phrase={(reason) => t('users.roleFailed', { reason })} />
      {isPromoting && (
        <ConfirmDialog
          title={t('users.promoteTitle', { name: user.displayName })}
          confirmLabel={t('users.setAs.ADMIN')}
          pending={pending}
          onConfirm={() => save('ADMIN')}
          onClose={() => setPromoting(false)}
        >
          {t('users.promoteText')}
        </ConfirmDialog>
      )}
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
