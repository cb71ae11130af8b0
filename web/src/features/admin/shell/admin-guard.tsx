import { useApolloClient } from '@apollo/client/react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { urls } from '../../../lib/navigation/urls';
import { useSignedInViewer } from '../../../lib/viewer/use-viewer';
import { ViewerDocument } from '../../../lib/viewer/viewer.generated';
import { Loading } from '../../../ui/feedback/loading';

/** Asks for the viewer's role again at every page. The server checks each operation regardless. */
export function AdminGuard({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('admin');
  const client = useApolloClient();
  const { pathname } = useLocation();
  const { role } = useSignedInViewer();
  const [hasAsked, setAsked] = useState(false);

  useEffect(() => {
    void client
      .query({ query: ViewerDocument, fetchPolicy: 'network-only' })
      // If the server cannot be reached, the page itself will say so.
      .catch(() => undefined)
      .then(() => setAsked(true));
  }, [client, pathname]);

  if (!hasAsked) return <Loading label={t('checking')} />;
  return role === 'ADMIN' ? children : <Navigate to={urls.dashboard()} replace />;
}
