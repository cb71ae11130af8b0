import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OPPOSITION_RANGE, type Difficulty } from '../../../../../rules/dice/rolls';
import { useAction } from '../../../lib/actions/use-action';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { ConfirmDialog } from '../../../ui/forms/confirm-dialog';
import { useActMutation } from '../changes.generated';
import { useRealDice } from '../rolls/real-dice';
import {
  BonusFields,
  DEFAULT_OPPOSITION,
  DifficultySelect,
  NumberSelect,
} from '../rolls/roll-option-fields';
import { Ticks } from '../rolls/ticks';
import { usePreview } from '../rolls/use-preview';
import type { TableProps } from '../table-props';
import { usePreviewActionQuery, type TableTurnFragment } from '../table.generated';
import { Odds } from './odds';
import { NO_TOKEN, TargetPicker } from './target-picker';
import { useActions } from './use-actions';

interface ActDialogProps extends TableProps {
  actor: TableTurnFragment;
  actionId: string;
  onClose: () => void;
}

export function ActDialog({ table, actor, actionId, onClose }: ActDialogProps): ReactNode {
  const { t } = useTranslation('table');
  const { run, pending, failures } = useAction();
  const [act] = useActMutation();
  const { actions, query } = useActions(table, actor);
  const [chosenIds, setChosenIds] = useState<string[]>([]);
  const [against, setAgainst] = useState(DEFAULT_OPPOSITION);
  const [difficulty, setDifficulty] = useState<Difficulty>();
  const [bonuses, setBonuses] = useState({ modifier: 0, isHelped: false });
  const [ticked, setTicked] = useState<string[]>([]);
  const action = actions?.find(({ id }) => id === actionId);
  const roll = action?.roll;
  const gameSessionId = table.gameSession.id;

  const needsTarget = action !== undefined && action.targets !== 'NONE';
  const hasNoToken = chosenIds.includes(NO_TOKEN);
  const input = {
    ...bonuses,
    actorId: actor.id,
    actionId,
    targetIds: hasNoToken ? [] : chosenIds,
    against: hasNoToken || !needsTarget ? against : undefined,
    difficulty,
    ticked,
  };
  const preview = usePreview(
    table,
    usePreviewActionQuery({ variables: { id: gameSessionId, input }, fetchPolicy: 'no-cache' }),
  );
  const isContest = roll && roll.kind !== 'CHECK';
  const isAimed = !needsTarget || chosenIds.length > 0;
  const hasDice = Boolean(roll) || /d/.test(action?.healing ?? '');
  const realDice = useRealDice(t(isContest ? 'act.facesHint' : 'roll.facesHint'));

  function confirm(): Promise<void> {
    const variables = { gameSessionId, input: { ...input, faces: realDice.faces } };
    return run(() => act({ variables }), { onSuccess: onClose });
  }

  return (
    <ConfirmDialog
      title={action?.name ?? actor.name}
      confirmLabel={t(hasDice ? 'dice.roll' : 'act.use')}
      destructive={false}
      pending={pending}
      disabled={!action || !isAimed}
      footer={
        action && <Odds table={table} action={action} preview={preview} chosenIds={chosenIds} />
      }
      onConfirm={confirm}
      onClose={onClose}
    >
      {!actions && <QueryPlaceholder query={query} />}
      {action?.text && <Typography variant="body2">{action.text}</Typography>}
      {action && needsTarget && (
        <TargetPicker
          table={table}
          actor={actor}
          action={action}
          chosenIds={chosenIds}
          onChange={setChosenIds}
        />
      )}
      {isContest && (hasNoToken || preview?.warnings.includes('NO_HIT')) && (
        <NumberSelect
          label={t('roll.against')}
          value={against}
          range={OPPOSITION_RANGE}
          onChoose={setAgainst}
        />
      )}
      <Ticks conditions={preview?.conditions} ticked={ticked} onChange={setTicked} />
      {roll?.kind === 'CHECK' && (
        <DifficultySelect
          value={difficulty ?? roll.difficulty ?? 'normal'}
          onChoose={setDifficulty}
        />
      )}
      {roll && (
        <BonusFields {...bonuses} onChange={(changed) => setBonuses({ ...bonuses, ...changed })} />
      )}
      {action && !action.damage && (
        <Typography variant="body2" color="textSecondary">
          {action.summary ? t('act.summary', { summary: action.summary }) : t('act.textOnly')}
        </Typography>
      )}
      {hasDice && realDice.field}
      <FailureAlert failures={failures} />
    </ConfirmDialog>
  );
}
