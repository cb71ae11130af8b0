import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import '../features/sandbox/sandbox.css';
import { createRoot } from 'react-dom/client';
import { exampleTabsWith, loadExampleIds } from '../features/sandbox/example-tabs';
import { takeLinkedOperation } from '../features/sandbox/linked-operation';
import { Sandbox } from '../features/sandbox/sandbox';
import { fillRememberedIds } from '../features/sandbox/sandbox-storage';
import { createSandboxTransport } from '../features/sandbox/sandbox-transport';
import { createApolloClient } from '../lib/api/client';
import { startI18n } from '../lib/i18n/i18n';
import { readStored, THEME_KEY } from '../lib/storage';
import { ViewerDocument } from '../lib/viewer/viewer.generated';
import { watchSignIn } from '../lib/viewer/watch-sign-in';

const client = createApolloClient();
// Asking who is signed in clears another user's stored tabs before the editor reads them.
const { data } = await client.query({ query: ViewerDocument });
const root = createRoot(document.getElementById('root') as HTMLElement);
watchSignIn(client, () => root.unmount());

const [ids] = await Promise.all([loadExampleIds(client), startI18n()]);
fillRememberedIds(ids);
const isDark = data?.viewer?.settings?.darkMode ?? readStored(THEME_KEY) !== 'light';
root.render(
  <Sandbox
    transport={createSandboxTransport()}
    tabs={exampleTabsWith(ids)}
    theme={isDark ? 'dark' : 'light'}
    linked={takeLinkedOperation()}
  />,
);
