import Container from '@mui/material/Container';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fromThrown } from '../../lib/actions/failures';
import { Loading } from '../../ui/feedback/loading';
import { PageTitle } from '../../ui/layout/page-title';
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

  if (loading) return <Loading label={t('list.loading')} />;
  if (data?.gameSession && !error && !unavailableReason)
    return children(data.gameSession, setUnavailableReason);

  function tryAgain(): void {
    setUnavailableReason(null);
    refetch().catch(() => undefined);
  }

  const whyMissing = t(unavailableReason === 'deleted' ? 'error.deleted' : 'error.notFoundHint');
  return (
    <Container maxWidth="md" sx={{ py: { xs: 3, md: 6 } }}>
      <PageTitle title={t('error.title')} />
      <SessionError
        sessionId={id}
        heading="h1"
        message={t(error ? 'error.failed.load' : 'error.notFound')}
        detail={error ? fromThrown(tErrors, error).text : whyMissing}
        onTryAgain={tryAgain}
      />
    </Container>
  );
}
