import Alert from '@mui/material/Alert';
import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isFinished } from '../../../../../rules/game-sessions';
import { urls } from '../../../lib/navigation/urls';
import type { OnRoll, RollSubject } from '../../../lib/roll-subject';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { BackLink } from '../../../ui/layout/back-link';
import { Columns, Row } from '../../../ui/layout/layout';
import { Page } from '../../../ui/layout/page';
import { DiceTray } from '../rolls/dice-tray';
import { RollDialog } from '../rolls/roll-dialog';
import { RollLog } from '../rolls/roll-log';
import { Lore } from '../scene/lore';
import { Party } from '../scene/party';
import { Pause } from '../scene/pause';
import { TurnOrder } from '../scene/turn-order';
import { viewerCanRunGame } from '../table-props';
import { TableTabs } from './table-tabs';
import type { TableViewFragment } from '../table.generated';
import { useLiveTable } from '../use-live-table';
import { usePresence } from '../use-presence';

interface PlayTableProps {
  id: string;
  renderSheet: (characterId: string, onRoll?: OnRoll) => ReactNode;
  renderCompletion: (session: TableViewFragment['gameSession']) => ReactNode;
}

export function PlayTable({ id, renderSheet, renderCompletion }: PlayTableProps): ReactNode {
  const { t } = useTranslation(['table', 'common']);
  const { table, rolls, liveness, query, isClosed } = useLiveTable(id);
  const isLive = liveness === 'live';
  const [subject, setSubject] = useState<RollSubject | null>(null);
  const isPlaying = table !== null && !isClosed && !isFinished(table.gameSession.status);
  usePresence(id, isPlaying);

  const back = <BackLink href={urls.session(id)}>{t('back')}</BackLink>;
  if (isClosed) return <Page title={t('closedTitle')} lead={t('closedText')} before={back} />;
  if (!table || !rolls.page) return <QueryPlaceholder query={query} />;

  const session = table.gameSession;
  const sheets = session.seats.flatMap(({ character, characterName: label }) =>
    character
      ? {
          id: character.id,
          label,
          content: renderSheet(character.id, isPlaying ? setSubject : undefined),
        }
      : [],
  );
  const scene = (
    <Columns split="minmax(0, 1fr) minmax(0, 1fr)">
      <Stack spacing={3}>
        <Party table={table} />
        <TurnOrder table={table} />
        <Lore table={table} />
      </Stack>
      <Stack spacing={3} sx={{ order: { xs: -1, md: 0 } }}>
        {isPlaying && <DiceTray table={table} />}
        <RollLog rolls={rolls.page} canReroll={isPlaying} fetchEarlier={rolls.fetchEarlier} />
      </Stack>
    </Columns>
  );
  const actions = (
    <Row>
      <Chip
        role="status"
        size="small"
        variant="outlined"
        color={isLive ? 'success' : 'warning'}
        label={liveness === 'polling' ? t('common:notLive') : t(isLive ? 'live' : 'reconnecting')}
      />
      {viewerCanRunGame(table) && renderCompletion(session)}
    </Row>
  );

  return (
    <Page title={session.title} before={back} action={actions}>
      {isPlaying ? <Pause table={table} /> : <Alert severity="info">{t('finished')}</Alert>}
      <TableTabs tabs={[{ id: 'table', label: t('title'), content: scene }, ...sheets]} />
      {subject && <RollDialog subject={subject} table={table} onClose={() => setSubject(null)} />}
    </Page>
  );
}
