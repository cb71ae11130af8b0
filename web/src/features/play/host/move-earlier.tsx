import ArrowUpward from '@mui/icons-material/ArrowUpward';
import IconButton from '@mui/material/IconButton';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { FloatingFailure } from '../../../ui/feedback/floating-failure';
import { useMoveTurnMutation } from '../changes.generated';
import type { TableProps } from '../table-props';
import type { TableTurnFragment } from '../table.generated';

export function MoveEarlier({ table, turn }: TableProps & { turn: TableTurnFragment }): ReactNode {
  const { t } = useTranslation('table');
  const { run, pending, failures } = useAction();
  // Positions count from 1, so a turn's index is the position before its own.
  const position = table.turnOrder.indexOf(turn);
  const [move] = useMoveTurnMutation({
    variables: { gameSessionId: table.gameSession.id, turnId: turn.id, position },
  });
  return (
    <>
      <IconButton
        aria-label={t('turns.earlier', { name: turn.name })}
        disabled={pending || position === 0}
        onClick={() => void run(move)}
      >
        <ArrowUpward />
      </IconButton>
      <FloatingFailure failures={failures} />
    </>
  );
}
