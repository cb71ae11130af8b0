import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { createSocket } from '../../lib/api/socket';
import { urls } from '../../lib/urls';
import type { ExampleTab } from './example-tabs';

// Same origin, so the browser sends the sign-in cookie with requests and with the socket.
const transport = createTransport({
  url: '/graphql',
  subscriptionClient: createSocket(),
  enableIncrementalDelivery: false,
});

export function Sandbox({ tabs, linked }: { tabs: ExampleTab[]; linked?: ExampleTab }): ReactNode {
  const { t } = useTranslation();
  const brand = (
    <a href={urls.home} style={{ color: 'inherit', fontWeight: 700 }}>
      {t('siteName')}
    </a>
  );
  return (
    <GraphiQL
      transport={transport}
      defaultTabs={linked ? [linked, ...tabs] : tabs}
      initialQuery={linked?.query}
      initialVariables={linked?.variables}
      defaultEditorToolsVisibility="variables"
      brand={brand}
    />
  );
}
