import Box from '@mui/material/Box';
import Container from '@mui/material/Container';
import { Suspense, useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, ScrollRestoration, useLocation } from 'react-router-dom';
import { useAccountAppearance } from '../../lib/viewer/use-appearance';
import { ViewerContext } from '../../lib/viewer/use-viewer';
import { useViewerQuery } from '../../lib/viewer/viewer.generated';
import { LoadError } from '../../ui/load-error';
import { Loading } from '../../ui/loading';
import { Footer } from './footer';
import { Header } from './header';

export function Shell(): ReactNode {
  const { t } = useTranslation();
  const query = useViewerQuery();
  // A refetch must not take the page away, with whatever is typed in it.
  const known = query.data ?? query.previousData;
  const viewer = known?.viewer ?? null;
  useAccountAppearance(viewer);

  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);
  useEffect(() => {
    // As after a full page load, a keyboard or screen reader starts from the new page's top.
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  if (!known && !query.error) return <Loading label={t('authenticating')} />;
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
        <Header />
        <Box component="main" id="main" ref={main} tabIndex={-1} sx={{ flex: 1 }}>
          {known ? (
            <Suspense fallback={<Loading />}>
              <Outlet />
            </Suspense>
          ) : (
            <Container sx={{ py: 5 }}>
              <LoadError title={t('failure.unreachable')} retry={query.refetch} />
            </Container>
          )}
        </Box>
        <Footer />
      </Box>
      <ScrollRestoration />
    </ViewerContext>
  );
}
