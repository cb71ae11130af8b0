import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { Row } from '../../../ui/layout/layout';
import { RuledList } from '../../../ui/layout/ruled-list';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { useEndFightMutation, useNextTurnMutation } from '../changes.generated';
import { viewerCanRunGame, type TableProps } from '../table-props';
import { FoeDialog } from './foe-dialog';
import { Turn } from './turn';

export function TurnOrder({ table }: TableProps): ReactNode {
  const { t } = useTranslation('table');
  const action = useAction();
  const { run, enqueue, pending, failures } = action;
  const variables = { gameSessionId: table.gameSession.id };
  const [nextTurn] = useNextTurnMutation({ variables });
  const [endFight] = useEndFightMutation({ variables });
  const [isAdding, setAdding] = useState(false);
  const { round, turnOrder } = table;
  const isRunning = viewerCanRunGame(table);
  const isFighting = round > 0 || turnOrder.some(({ isFoe }) => isFoe);
  if (!isRunning && !isFighting) return null;

  return (
    <TitledPanel title={t('turns.title')} lead={round > 0 && t('turns.round', { round })}>
      {isFighting && (
        <RuledList>
          {turnOrder.map((turn, index) => (
            <Turn key={turn.id} table={table} turn={turn} position={index + 1} action={action} />
          ))}
        </RuledList>
      )}
      <FailureAlert failures={failures} />
      {isRunning && (
        <Row>
          <Button
            variant="contained"
            disabled={turnOrder.length === 0}
            onClick={() => void enqueue(nextTurn)}
          >
            {t(round > 0 ? 'turns.next' : 'turns.start')}
          </Button>
          <Button variant="outlined" onClick={() => setAdding(true)}>
            {t('turns.addFoe')}
          </Button>
          {isFighting && (
            <Button color="inherit" disabled={pending} onClick={() => void run(endFight)}>
              {t('turns.end')}
            </Button>
          )}
        </Row>
      )}
      {isAdding && <FoeDialog table={table} onClose={() => setAdding(false)} />}
    </TitledPanel>
  );
}
