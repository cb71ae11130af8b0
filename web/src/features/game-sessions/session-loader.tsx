import Container from '@mui/material/Container';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fromThrown } from '../../lib/actions/failures';
import { Loading } from '../../ui/feedback/loading';
import { PageTitle } from '../../ui/layout/page-title';
import { useSessionPermissionsQuery } from './error/permissions.generated';
import { SessionError } from './error/session-error';
import { useSessionQuery, type SessionDetailFragment } from './session.generated';

/** Says why a session that was on screen can no longer be shown. */
export type UnavailableReason = 'deleted' | 'hidden';

interface SessionLoaderProps {
  id: string;
  children: (
    session: SessionDetailFragment,
    onUnavailable: (reason: UnavailableReason) => void,
  ) => ReactNode;
}

export function SessionLoader({ id, children }: SessionLoaderProps): ReactNode {
  const { t } = useTranslation('sessions');
  const { t: tErrors } = useTranslation(['errors', 'common']);
  const { data, loading, error, refetch } = useSessionQuery({
    variables: { id },
    fetchPolicy: 'network-only',
    nextFetchPolicy: 'cache-first',
  });
  const [unavailableReason, setUnavailableReason] = useState<UnavailableReason | null>(null);

  const isMissing = !loading && !error && (!data?.gameSession || unavailableReason === 'hidden');
  const permissions = useSessionPermissionsQuery({
    variables: { id },
    fetchPolicy: 'no-cache',
    skip: !isMissing,
  });
  const wasRemoved =
    isMissing &&
    permissions.data?.gameSessionPermissions?.read.reason?.messageKey === 'removedFromSession';

  if (loading || permissions.loading) return <Loading label={t('list.loading')} />;
  if (data?.gameSession && !error && !unavailableReason)
    return children(data.gameSession, setUnavailableReason);

  function tryAgain(): void {
    setUnavailableReason(null);
    refetch().catch(() => undefined);
  }

  function explain(): { message: string; detail: string } {
    if (error) return { message: t('error.failed.load'), detail: fromThrown(tErrors, error).text };
    if (wasRemoved)
      return { message: t('roster.youWereRemoved'), detail: tErrors('removedFromSession') };
    const detail = t(unavailableReason === 'deleted' ? 'error.deleted' : 'error.notFoundHint');
    return { message: t('error.notFound'), detail };
  }

  return (
    <Container maxWidth="md" sx={{ py: { xs: 3, md: 6 } }}>
      <PageTitle title={t('error.title')} />
      <SessionError sessionId={id} heading="h1" {...explain()} onTryAgain={tryAgain} />
    </Container>
  );
}
