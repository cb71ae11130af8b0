import type { Transport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../lib/navigation/urls';
import type { ExampleTab } from './example-tabs';
import { sandboxStorage } from './sandbox-storage';

interface SandboxProps {
  transport: Transport;
  tabs: ExampleTab[];
  linked?: ExampleTab;
}

export function Sandbox({ transport, tabs, linked }: SandboxProps): ReactNode {
  const { t } = useTranslation();
  const brand = (
    <a href={urls.home} style={{ color: 'inherit', fontWeight: 700 }}>
      {t('siteName')}
    </a>
  );
  return (
    <GraphiQL
      transport={transport}
      storage={sandboxStorage}
      defaultTabs={linked ? [linked, ...tabs] : tabs}
      initialQuery={linked?.query}
      initialVariables={linked?.variables}
      defaultEditorToolsVisibility="variables"
      brand={brand}
    />
  );
}
