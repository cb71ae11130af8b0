import { useReactiveVar } from '@apollo/client/react';
import Box from '@mui/material/Box';
import Container from '@mui/material/Container';
import { lazy, Suspense, useDeferredValue, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, useLocation, useMatch } from 'react-router-dom';
import { isOffline } from '../../lib/offline/connection';
import { readStored, SIGNED_OUT_KEY } from '../../lib/storage';
import { useAccountAppearance } from '../../lib/viewer/use-appearance';
import { ViewerContext } from '../../lib/viewer/use-viewer';
import { useViewerQuery } from '../../lib/viewer/viewer.generated';
import { Loading } from '../../ui/feedback/loading';
import { QueryPlaceholder } from '../../ui/feedback/query-placeholder';
import { ErrorBoundary } from '../error-boundary';
import { Footer } from './footer';
import { Header } from './header';
import { Notices } from './notices';
import { useIsPreparedForOffline, useKeptViewer } from './use-offline';
import { useScrollAndFocus } from './use-scroll-and-focus';

const OfflineStatus = lazy(() => import('../../features/characters/offline/offline-status'));
const TemporaryNotice = lazy(() => import('./temporary-notice'));

/** It fills the screen below the header, or the footer would show while a page loads, and then jump. */
const MAIN = { flex: 1, minHeight: 'calc(100dvh - 72px)', '@media print': { minHeight: 0 } };

export function Shell(): ReactNode {
  const { t } = useTranslation();
  const query = useViewerQuery();
  // The previous result is kept during a refetch, so that the page and its typed text stay.
  const answered = query.data ?? query.previousData;
  const kept = useKeptViewer(answered !== undefined, query.error !== undefined);
  const known = answered ?? (kept ? { viewer: kept } : undefined);
  const viewer = known?.viewer ?? null;
  const isPrepared = useIsPreparedForOffline(viewer?.id);
  const isLanguageReady = useAccountAppearance(viewer);
  // Only the first page waits for the account's language; later changes happen in place.
  const [hasStarted, setStarted] = useState(false);
  if (!hasStarted && (known ? isLanguageReady : query.error)) setStarted(true);

  const main = useScrollAndFocus();
  const { pathname } = useLocation();
  // The table needs the whole screen, and has its own way back.
  const isTable = useMatch('/sessions/:id/table') !== null;
  const isCutOff = useReactiveVar(isOffline);
  // A table that was opened with no connection has nothing to show, and needs the frame's links.
  const isFramed = !isTable || (kept !== null && isCutOff);
  // The footer is out of sight, so the page is drawn first.
  const hasDrawn = useDeferredValue(true, false);

  if (!hasStarted) return <Loading label={t('authenticating')} />;
  return (
    <ViewerContext value={viewer}>
      <Box
        sx={{
          minHeight: '100dvh',
          display: 'flex',
          flexDirection: 'column',
          '@media print': { display: 'block', minHeight: 0 },
        }}
      >
        {isFramed && <Header />}
        <Box component="main" id="main" ref={main} tabIndex={-1} sx={MAIN}>
          <Suspense>
            {isFramed && viewer?.temporaryUntil && (
              <TemporaryNotice until={viewer.temporaryUntil} />
            )}
          </Suspense>
          <Suspense>{isPrepared && <OfflineStatus isShown={isFramed} />}</Suspense>
          {known ? (
            <ErrorBoundary resetKey={pathname}>
              <Suspense fallback={<Loading />}>
                <Outlet />
              </Suspense>
            </ErrorBoundary>
          ) : (
            <Container sx={{ py: 5 }}>
              <QueryPlaceholder
                query={query}
                failedTitle={t(
                  readStored(SIGNED_OUT_KEY) ? 'offline.signedOut' : 'failure.unreachable',
                )}
              />
            </Container>
          )}
        </Box>
        {isFramed && hasDrawn && <Footer />}
        <Notices />
      </Box>
    </ViewerContext>
  );
}
