import { Suspense, useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { HostDrawer } from '../../features/play/host/later-drawer';
import { DiceDialog } from '../../features/play/rolls/later-dice-dialog';
import { PlayTable } from '../../features/play/screen/play-table';
import { preloadable } from '../../lib/preloadable';
import { Loading } from '../../ui/feedback/loading';

const TableSheet = preloadable(() => import('./table-sheet'));
const CompleteSessionButton = preloadable(
  () => import('../../features/game-sessions/completion/complete-session'),
);
const LATER_PARTS = [DiceDialog, HostDrawer, TableSheet, CompleteSessionButton];

export default function TablePage(): ReactNode {
  // The dialogs' strings load with the page, so that opening one never waits for them.
  useTranslation([
    'table',
    'sheet',
    'characters',
    'sessions',
    'hosting',
    'errors',
    'admin',
    'conditions',
  ]);
  // Their code is fetched before it is needed, so that a connection lost later does not matter.
  useEffect(() => {
    for (const part of LATER_PARTS) void part.preload();
  }, []);
  const { id = '' } = useParams();
  return (
    <PlayTable
      key={id}
      id={id}
      renderCompletion={(session) => (
        <Suspense>
          <CompleteSessionButton session={session} />
        </Suspense>
      )}
      renderSheet={(characterId, onRoll) => (
        <Suspense fallback={<Loading />}>
          <TableSheet characterId={characterId} onRoll={onRoll} />
        </Suspense>
      )}
    />
  );
}
