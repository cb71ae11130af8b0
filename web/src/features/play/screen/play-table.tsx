import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LiveList } from '../../../lib/live/use-live-list';
import type { Liveness } from '../../../lib/live/use-live-subscription';
import { urls } from '../../../lib/navigation/urls';
import type { OnRoll, RollSubject } from '../../../lib/roll-subject';
import { Loading } from '../../../ui/feedback/loading';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { BackLink } from '../../../ui/layout/back-link';
import { Row } from '../../../ui/layout/layout';
import { Page } from '../../../ui/layout/page';
import { PageTitle } from '../../../ui/layout/page-title';
import { ActDialog } from '../actions/act-dialog';
import { PlayerPanel } from '../actions/player-panel';
import { useMarkTableReadMutation } from '../changes.generated';
import { Composer } from '../feed/composer';
import { Feed } from '../feed/feed';
import { HostDrawer } from '../host/later-drawer';
import { KnownLore } from '../host/lore';
import { RollDialog } from '../rolls/roll-dialog';
import { Stage } from '../scene/stage';
import { StartSessionButton, TurnControls } from '../scene/turn-controls';
import { TurnStrip } from '../scene/turn-strip';
import { isPlaying, ownTurnOf, viewerCanRunGame, type TableProps } from '../table-props';
import type { FeedPageFragment, TableEntryFragment, TableViewFragment } from '../table.generated';
import { useLiveTable } from '../use-live-table';
import { LatestNotice } from './latest-notice';
import { PhoneTabs, type TabName } from './phone-tabs';
import { Sheets } from './sheets';
import { TableBar } from './table-bar';
import { TableLayout, useIsWide } from './table-layout';
import { useWakeLock } from './use-wake-lock';

interface Slots {
  renderSheet: (characterId: string, onRoll?: OnRoll) => ReactNode;
  renderCompletion: (session: TableViewFragment['gameSession']) => ReactNode;
}

export function PlayTable({ id, ...slots }: Slots & { id: string }): ReactNode {
  const { t } = useTranslation('table');
  const { table, feed, liveness, query, isClosed } = useLiveTable(id);
  const back = <BackLink href={urls.session(id)}>{t('back')}</BackLink>;
  if (isClosed) return <Page title={t('closedTitle')} lead={t('closedText')} before={back} />;
  if (!table || !feed.page) return <QueryPlaceholder query={query} />;
  return (
    <OpenTable
      {...slots}
      table={table}
      liveness={liveness}
      page={feed.page}
      fetchEarlier={feed.fetchEarlier}
    />
  );
}

interface OpenTableProps extends Slots, TableProps {
  liveness: Liveness;
  page: FeedPageFragment;
  fetchEarlier: LiveList<TableEntryFragment>['fetchEarlier'];
}

function OpenTable({
  table,
  liveness,
  page,
  fetchEarlier,
  renderSheet,
  renderCompletion,
}: OpenTableProps): ReactNode {
  const { t } = useTranslation('table');
  const isWide = useIsWide();
  const [tab, setTab] = useState<TabName>(isPlaying(table) ? 'act' : 'talk');
  const [wasPlaying, setWasPlaying] = useState(isPlaying(table));
  if (wasPlaying && !isPlaying(table)) {
    setWasPlaying(false);
    // The end of a session empties only this tab. An open sheet stays, as it may offer a new level.
    if (tab === 'act') setTab('talk');
  }
  // A sheet is large and live, so it loads only when it is first opened.
  const [hasOpenedSheet, setOpenedSheet] = useState(false);
  if (tab === 'sheet' && !hasOpenedSheet) setOpenedSheet(true);
  const [subject, setSubject] = useState<RollSubject | null>(null);
  const session = table.gameSession;
  const own = isPlaying(table) ? ownTurnOf(table) : undefined;
  const isRunning = viewerCanRunGame(table);
  useWakeLock(isPlaying(table));
  useMarkingAsRead(session.id);

  const sessionControls = isRunning && (
    <>
      <StartSessionButton table={table} />
      {renderCompletion(session)}
    </>
  );
  const panels = {
    act: (
      <>
        <Suspense fallback={<Loading />}>{isRunning && <HostDrawer table={table} />}</Suspense>
        {own && <PlayerPanel table={table} own={own} onOpenSheet={() => setTab('sheet')} />}
        {isRunning && !isWide && <Row sx={{ mt: 'auto', p: 1.5 }}>{sessionControls}</Row>}
        {!isRunning && (
          <Stack spacing={1} sx={{ p: 1.5 }}>
            <KnownLore table={table} />
          </Stack>
        )}
      </>
    ),
    scene: (
      <>
        <TurnStrip table={table} isInSight={isWide || tab === 'scene'}>
          {isRunning && isWide && <TurnControls table={table} />}
        </TurnStrip>
        <Stage table={table} />
      </>
    ),
    talk: (
      <>
        <Feed table={table} page={page} fetchEarlier={fetchEarlier} />
        <Composer table={table} />
      </>
    ),
    sheet: hasOpenedSheet && (
      <Stack spacing={2} sx={{ p: 2 }}>
        <Sheets
          table={table}
          renderSheet={(characterId) => renderSheet(characterId, own && setSubject)}
        />
      </Stack>
    ),
  };
  const top = (
    <TableBar table={table} liveness={liveness} isWide={isWide}>
      {isWide && (
        <>
          <Button variant="outlined" onClick={() => setTab(tab === 'sheet' ? 'act' : 'sheet')}>
            {t(tab === 'sheet' ? 'tabs.scene' : 'tabs.sheet')}
          </Button>
          {sessionControls}
        </>
      )}
    </TableBar>
  );
  const bottom = !isWide && (
    <>
      {tab !== 'talk' && <LatestNotice table={table} entries={page.nodes} />}
      <PhoneTabs shown={tab} onChoose={setTab} />
    </>
  );
  const closeRoll = (): void => setSubject(null);

  return (
    <>
      <PageTitle title={session.title} />
      <TableLayout tab={tab} isWide={isWide} top={top} panels={panels} bottom={bottom} />
      {own && subject?.itemId && (
        <ActDialog table={table} actor={own} actionId={subject.itemId} onClose={closeRoll} />
      )}
      {subject && !subject.itemId && (
        <RollDialog subject={subject} table={table} onClose={closeRoll} />
      )}
    </>
  );
}

/** What was said before the viewer sat down is in the feed, so it needs no mail or bell either. */
function useMarkingAsRead(gameSessionId: string): void {
  const [markRead] = useMarkTableReadMutation({ context: { isHeartbeat: true } });
  useEffect(() => {
    markRead({ variables: { gameSessionId } }).catch(() => undefined);
  }, [gameSessionId, markRead]);
}
