import '@fontsource/atkinson-hyperlegible-next/400.css';
import '@fontsource/atkinson-hyperlegible-next/700.css';
import '@fontsource/young-serif/400.css';
import { ApolloProvider } from '@apollo/client/react';
import CssBaseline from '@mui/material/CssBaseline';
import { ThemeProvider } from '@mui/material/styles';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { createApolloClient } from '../lib/api/client';
import { hasUnsentMutations } from '../lib/api/mutation-queue';
import { watchHistory } from '../lib/navigation/history-guard';
import { startI18n } from '../lib/i18n/i18n';
import { mendOpenedLink } from '../lib/navigation/mend-opened-link';
import { survivePageTranslation } from '../lib/page-translation';
import { hasPageEnded } from '../lib/viewer/page-user';
import { watchSignIn } from '../lib/viewer/watch-sign-in';
import { theme } from '../ui/theme/theme';
import { ErrorBoundary } from './error-boundary';
import { AppRoutes } from './routes';

// Closing the page would lose the mutations that are still queued.
window.addEventListener('beforeunload', (event) => {
  if (hasUnsentMutations() && !hasPageEnded()) event.preventDefault();
});

// The server adds this tag only where the operator collects metrics.
if (document.querySelector('meta[name="web-vitals"]')) {
  void import('../lib/web-vitals').then(({ reportWebVitals }) => reportWebVitals());
}

mendOpenedLink();
watchHistory();
survivePageTranslation();
const client = createApolloClient();
await startI18n();

const root = createRoot(document.getElementById('root') as HTMLElement);
watchSignIn(client, () => root.unmount());
root.render(
  <StrictMode>
    <ApolloProvider client={client}>
      <ThemeProvider
        theme={theme}
        defaultMode="dark"
        modeStorageKey="theme"
        noSsr
        disableTransitionOnChange
      >
        <CssBaseline enableColorScheme />
        <BrowserRouter>
          <ErrorBoundary>
            <AppRoutes />
          </ErrorBoundary>
        </BrowserRouter>
      </ThemeProvider>
    </ApolloProvider>
  </StrictMode>,
);
