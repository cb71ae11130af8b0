import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import { createRoot } from 'react-dom/client';
import { loadExampleTabs } from '../features/sandbox/example-tabs';
import { takeLinkedOperation } from '../features/sandbox/linked-operation';
import { Sandbox } from '../features/sandbox/sandbox';
import { startI18n } from '../lib/i18n/i18n';

const [tabs] = await Promise.all([loadExampleTabs(), startI18n()]);
createRoot(document.getElementById('root') as HTMLElement).render(
  <Sandbox tabs={tabs} linked={takeLinkedOperation()} />,
);
