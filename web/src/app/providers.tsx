import type { ApolloClient } from '@apollo/client';
import { ApolloProvider } from '@apollo/client/react';
import CssBaseline from '@mui/material/CssBaseline';
import { ThemeProvider } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { THEME_KEY } from '../lib/storage';
import { theme } from '../ui/theme/theme';

interface Props {
  client: ApolloClient;
  children: ReactNode;
}

export function Providers({ client, children }: Props): ReactNode {
  return (
    <ApolloProvider client={client}>
      <ThemeProvider
        theme={theme}
        defaultMode="dark"
        modeStorageKey={THEME_KEY}
        noSsr
        disableTransitionOnChange
      >
        <CssBaseline enableColorScheme />
        {children}
      </ThemeProvider>
    </ApolloProvider>
  );
}
