import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chanceOf, MODIFIER_RANGE } from '../../../../../rules/dice/rolls';
import { needsTarget } from '../../../../../rules/effects/actions';
import { planOfAttack } from '../../../../../rules/effects/resolve-action';
import { warningsFor } from '../../../../../rules/effects/warnings';
import { useAction } from '../../../lib/actions/use-action';
import { localeOf } from '../../../lib/i18n/locale';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { ConfirmDialog } from '../../../ui/forms/confirm-dialog';
import { useActMutation } from '../changes.generated';
import { useRealDice } from '../rolls/real-dice';
import { NumberSelect } from '../rolls/roll-option-fields';
import type { TableProps } from '../table-props';
import type { TableTurnFragment } from '../table.generated';
import { TargetPicker } from './target-picker';
import { useActions } from './use-actions';

interface ActDialogProps extends TableProps {
  actor: TableTurnFragment;
  actionId: string;
  onClose: () => void;
}

export function ActDialog({ table, actor, actionId, onClose }: ActDialogProps): ReactNode {
  const { t, i18n } = useTranslation('table');
  const { run, pending, failures } = useAction();
  const [act] = useActMutation();
  const { actions, query } = useActions(table, actor);
  const [targetIds, setTargetIds] = useState<string[]>([]);
  const [modifier, setModifier] = useState(0);
  const action = actions?.find(({ id }) => id === actionId);
  const realDice = useRealDice(t(action?.attack ? 'act.facesHint' : 'roll.facesHint'));
  const isRolled = action !== undefined && needsTarget(action);
  const targets = table.turnOrder.filter(({ id }) => targetIds.includes(id));
  const { id: gameSessionId, diceSystem: system } = table.gameSession;

  const warnings = action
    ? warningsFor({ action, actor, targets, zones: table.scene.zones, round: table.round })
    : [];
  const [target] = targets;
  const odds =
    action?.attack &&
    target &&
    chanceOf(
      planOfAttack(action.attack, target.vitals?.defence ?? target.defence ?? 0, {
        system,
        modifier,
      }),
    );

  function roll(): Promise<void> {
    const input = { actorId: actor.id, actionId, targetIds, modifier, faces: realDice.faces };
    return run(() => act({ variables: { gameSessionId, input } }), { onSuccess: onClose });
  }

  return (
    <ConfirmDialog
      title={action?.name ?? actor.name}
      confirmLabel={t(isRolled ? 'dice.roll' : 'act.use')}
      destructive={false}
      pending={pending}
      disabled={!action || (isRolled && targetIds.length === 0)}
      onConfirm={roll}
      onClose={onClose}
    >
      {!actions && <QueryPlaceholder query={query} />}
      {action?.text && (
        <Typography color={isRolled ? 'textSecondary' : undefined}>{action.text}</Typography>
      )}
      {isRolled && (
        <TargetPicker
          table={table}
          actor={actor}
          isAttack={action.attack !== null}
          chosenIds={targetIds}
          onChange={setTargetIds}
        />
      )}
      {action?.attack && (
        <NumberSelect
          label={t('roll.modifier')}
          value={modifier}
          range={MODIFIER_RANGE}
          onChoose={setModifier}
        />
      )}
      <Box aria-live="polite" sx={{ minHeight: isRolled ? 48 : 0 }}>
        {typeof odds === 'number' && (
          <Typography sx={{ fontWeight: 700 }}>
            {t('act.chance', {
              chance: odds.toLocaleString(localeOf(i18n.language), { style: 'percent' }),
              name: target?.name,
              damage: action?.attack?.damage,
            })}
          </Typography>
        )}
        {warnings.length > 0 && (
          <Typography color="warning">
            {warnings.map((warning) => t(`warning.${warning}`)).join(' ')}
          </Typography>
        )}
      </Box>
      {isRolled && realDice.field}
      <FailureAlert failures={failures} />
    </ConfirmDialog>
  );
}
