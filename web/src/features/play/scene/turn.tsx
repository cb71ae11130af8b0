import ArrowUpward from '@mui/icons-material/ArrowUpward';
import Close from '@mui/icons-material/Close';
import Chip from '@mui/material/Chip';
import IconButton from '@mui/material/IconButton';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Action } from '../../../lib/actions/use-action';
import { AmountAdjuster } from '../../../ui/forms/amount-adjuster';
import { RuledItem } from '../../../ui/layout/ruled-list';
import {
  useAdjustFoeHpMutation,
  useMoveTurnMutation,
  useRemoveFoeMutation,
} from '../changes.generated';
import { viewerCanRunGame, type TableProps } from '../table-props';
import type { TableTurnFragment } from '../table.generated';

interface TurnProps extends TableProps {
  turn: TableTurnFragment;
  position: number;
  action: Action;
}

export function Turn({ table, turn, position, action }: TurnProps): ReactNode {
  const { t } = useTranslation('table');
  const { run, enqueue, pending } = action;
  const { name, isFoe, isCurrent, defence, hp } = turn;
  const variables = { gameSessionId: table.gameSession.id, turnId: turn.id };
  const [moveEarlier] = useMoveTurnMutation({
    variables: { ...variables, position: position - 1 },
  });
  const [remove] = useRemoveFoeMutation({ variables });
  const [adjustHp] = useAdjustFoeHpMutation();
  const isRunning = viewerCanRunGame(table);
  return (
    <RuledItem
      title={name}
      detail={
        isFoe && (hp === null ? t('turns.foe', { defence }) : t('turns.foeHp', { defence, hp }))
      }
      below={
        isRunning &&
        isFoe && (
          <AmountAdjuster
            label={name}
            onAdjust={(by) => enqueue(() => adjustHp({ variables: { ...variables, by } }))}
          />
        )
      }
    >
      {isCurrent && <Chip size="small" color="primary" label={t('turns.current')} />}
      {isRunning && position > 1 && (
        <IconButton
          aria-label={t('turns.earlier', { name })}
          disabled={pending}
          onClick={() => void run(moveEarlier)}
        >
          <ArrowUpward />
        </IconButton>
      )}
      {isRunning && isFoe && (
        <IconButton
          aria-label={t('turns.remove', { name })}
          disabled={pending}
          onClick={() => void run(remove)}
        >
          <Close />
        </IconButton>
      )}
    </RuledItem>
  );
}
