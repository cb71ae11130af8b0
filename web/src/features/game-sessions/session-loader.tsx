import Container from '@mui/material/Container';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fromThrown } from '../../lib/actions/failures';
import { Loading } from '../../ui/feedback/loading';
import { PageTitle } from '../../ui/layout/page-title';
import { SessionError } from './error/session-error';
import { useSessionQuery, type SessionDetailFragment } from './session.generated';

/** Says why a session that was on screen can no longer be shown. */
export type Gone = 'deleted' | 'hidden';

interface SessionLoaderProps {
  id: string;
  children: (session: SessionDetailFragment, onGone: (how: Gone) => void) => ReactNode;
}

export function SessionLoader({ id, children }: SessionLoaderProps): ReactNode {
  const { t } = useTranslation('sessions');
  const { t: tErrors } = useTranslation(['errors', 'common']);
  const { data, loading, error, refetch } = useSessionQuery({
    variables: { id },
    fetchPolicy: 'network-only',
    nextFetchPolicy: 'cache-first',
  });
  const [gone, setGone] = useState<Gone | null>(null);

  if (loading) return <Loading label={t('list.loading')} />;
  if (data?.gameSession && !error && !gone) return children(data.gameSession, setGone);

  function tryAgain(): void {
    setGone(null);
    refetch().catch(() => undefined);
  }

  const whyMissing = t(gone === 'deleted' ? 'error.deleted' : 'error.notFoundHint');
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
