import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import { createRoot } from 'react-dom/client';
import { loadExampleTabs } from '../features/sandbox/example-tabs';
import { takeLinkedOperation } from '../features/sandbox/linked-operation';
import { Sandbox } from '../features/sandbox/sandbox';
import { createSandboxTransport } from '../features/sandbox/sandbox-transport';
import { createApolloClient } from '../lib/api/client';
import { startI18n } from '../lib/i18n/i18n';
import { ViewerDocument } from '../lib/viewer/viewer.generated';
import { watchSignIn } from '../lib/viewer/watch-sign-in';

const client = createApolloClient();
// Asking who is signed in clears another user's stored tabs before the editor reads them.
await client.query({ query: ViewerDocument });
const root = createRoot(document.getElementById('root') as HTMLElement);
watchSignIn(client, () => root.unmount());

const [tabs] = await Promise.all([loadExampleTabs(client), startI18n()]);
root.render(
  <Sandbox transport={createSandboxTransport()} tabs={tabs} linked={takeLinkedOperation()} />,
);
