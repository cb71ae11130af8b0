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
  theme: 'dark' | 'light';
}

export function Sandbox({ transport, tabs, linked, theme }: SandboxProps): ReactNode {
  const { t } = useTranslation();
  const brand = (
    <span className="sandbox-links">
      <a href={urls.home}>{t('siteName')}</a>
      <a href={urls.apiGuide}>{t('nav.apiGuide')}</a>
    </span>
  );
  return (
    <GraphiQL
      transport={transport}
      storage={sandboxStorage}
      defaultTabs={linked ? [linked, ...tabs] : tabs}
      initialQuery={linked?.query}
      initialVariables={linked?.variables}
      defaultEditorToolsVisibility="variables"
      forcedTheme={theme}
      brand={brand}
    />
  );
}
