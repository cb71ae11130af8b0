import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fromThrown, fromUserError } from '../../../lib/actions/failures';
import { Fact, Facts } from '../../../ui/layout/facts';
import { useSessionPermissionsQuery } from './permissions.generated';

const CHECKS = ['read', 'join', 'leave'] as const;

export function PermissionReport({ sessionId }: { sessionId: string }): ReactNode {
  const { t } = useTranslation('sessions');
  const { t: tErrors } = useTranslation(['errors', 'common']);
  const { data, error } = useSessionPermissionsQuery({
    variables: { id: sessionId },
    fetchPolicy: 'no-cache',
  });
  const permissions = data?.gameSessionPermissions;

  if (error) return <Typography color="error">{fromThrown(tErrors, error).text}</Typography>;
  if (!permissions) return <Typography color="textSecondary">{t('error.checking')}</Typography>;
  return (
    <Facts>
      {CHECKS.map((check) => {
        const { reason } = permissions[check];
        return (
          <Fact key={check} label={t(`error.permission.${check}`)}>
            {reason
              ? t('error.notAllowed', { reason: fromUserError(tErrors, reason).text })
              : t('error.allowed')}
          </Fact>
        );
      })}
    </Facts>
  );
}
