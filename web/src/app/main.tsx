import '@fontsource/atkinson-hyperlegible-next/400.css';
import '@fontsource/atkinson-hyperlegible-next/700.css';
import '@fontsource/young-serif/400.css';
import { StrictMode, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { createApolloClient } from '../lib/api/client';
import { dropEarlyAnswers } from '../lib/api/early-answers';
import { hasUnsentMutations } from '../lib/api/mutation-queue';
import { watchHistory } from '../lib/navigation/history-guard';
import { mendOpenedLink } from '../lib/navigation/mend-opened-link';
import { survivePageTranslation } from '../lib/page-translation';
import { hasPageEnded } from '../lib/viewer/page-user';
import { watchSignIn } from '../lib/viewer/watch-sign-in';
import { ErrorBoundary } from './error-boundary';
import { loadFirstPage } from './first-page';
import { Providers } from './providers';
import { AppRoutes } from './routes';

const client = createApolloClient();

// Closing the page would lose the mutations that are still queued.
window.addEventListener('beforeunload', (event) => {
  if (hasUnsentMutations() && !hasPageEnded()) event.preventDefault();
});

mendOpenedLink();
watchHistory();
survivePageTranslation();

function App(): ReactNode {
  return (
    <StrictMode>
      <Providers client={client}>
        <BrowserRouter>
          <ErrorBoundary>
            <AppRoutes />
          </ErrorBoundary>
        </BrowserRouter>
      </Providers>
    </StrictMode>
  );
}

function render(): void {
  const root = createRoot(document.getElementById('root') as HTMLElement);
  watchSignIn(client, () => root.unmount());
  // What is in the cache has just been fetched, so the first page does not ask for it again.
  client.prioritizeCacheValues = true;
  flushSync(() => root.render(<App />));
  client.prioritizeCacheValues = false;
}

// A page's file imports this one, so awaiting it at the top level would never end.
void loadFirstPage(client).then(dropEarlyAnswers).then(render);
