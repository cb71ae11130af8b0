import AddIcon from '@mui/icons-material/Add';
import RemoveIcon from '@mui/icons-material/Remove';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NARRATIVE_CONTROL_COSTS } from '../../../../../rules/play';
import { useAction, type Mutate, type Payload } from '../../../lib/actions/use-action';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { SelectField } from '../../../ui/forms/select-field';
import { Row } from '../../../ui/layout/layout';
import {
  useApplyOutcomeMutation,
  useChangeOutcomeMutation,
  useDismissOutcomeMutation,
  useRerollOutcomeMutation,
  useUndoOutcomeMutation,
} from '../changes.generated';
import { isPlaying, viewerCanRunGame, type TableProps } from '../table-props';
import type { TableOutcomeFragment } from '../table.generated';

interface OutcomeControlsProps extends TableProps {
  outcome: TableOutcomeFragment;
  canReroll: boolean;
}

/** The game master applies, changes, dismisses or undoes an outcome. Its player can reroll it. */
export function OutcomeControls({ table, outcome, canReroll }: OutcomeControlsProps): ReactNode {
  const { t } = useTranslation('table');
  const { run: runAction, pending, failures } = useAction();
  const [failedAs, setFailedAs] = useState('');
  const run = (mutate: Mutate<Payload>): Promise<void> =>
    runAction(mutate, { onFailure: () => setFailedAs(describe(outcome)) });
  const options = { variables: { entryId: outcome.id } };
  const [apply] = useApplyOutcomeMutation(options);
  const [undo] = useUndoOutcomeMutation(options);
  const [dismiss] = useDismissOutcomeMutation(options);
  const [reroll] = useRerollOutcomeMutation(options);
  const [isChanging, setChanging] = useState(false);
  const { status } = outcome;
  const isOpen = status === 'WAITING' || status === 'NO_EFFECT';
  const isRunning = viewerCanRunGame(table);
  const small = { size: 'small', disabled: pending } as const;

  return (
    <>
      {isRunning &&
        isOpen &&
        isChanging &&
        outcome.results.map((_result, index) => (
          <ResultControls key={index} table={table} outcome={outcome} index={index} />
        ))}
      <Row sx={{ gap: 0.75, '&:empty': { display: 'none' } }}>
        {status !== 'NO_EFFECT' && !(isRunning && isOpen) && (
          <Typography variant="body2" color="textSecondary" sx={{ mr: 'auto' }}>
            {status === 'WAITING' && !isPlaying(table)
              ? t('outcome.notApplied')
              : t(`outcome.status.${status}`)}
          </Typography>
        )}
        {isRunning && status === 'WAITING' && (
          <Button {...small} variant="contained" onClick={() => void run(apply)}>
            {t('outcome.apply')}
          </Button>
        )}
        {isRunning && isOpen && (
          <Button {...small} color="inherit" onClick={() => void run(dismiss)}>
            {t('outcome.dismiss')}
          </Button>
        )}
        {isRunning && isOpen && outcome.results.some(({ isChangeable }) => isChangeable) && (
          <Button size="small" aria-expanded={isChanging} onClick={() => setChanging(!isChanging)}>
            {t('outcome.change')}
          </Button>
        )}
        {isRunning && (status === 'APPLIED' || status === 'DISMISSED') && (
          <Button {...small} onClick={() => void run(undo)}>
            {t('outcome.undo')}
          </Button>
        )}
        {canReroll && outcome.viewerCanReroll && (
          <Button {...small} onClick={() => void run(reroll)}>
            {t('log.reroll', { cost: NARRATIVE_CONTROL_COSTS.reroll })}
          </Button>
        )}
      </Row>
      {failedAs === describe(outcome) && <FailureAlert failures={failures} />}
    </>
  );
}

/** A failure is about the outcome as it then was, and goes once that has changed. */
function describe({ status, text }: TableOutcomeFragment): string {
  return `${status} ${text}`;
}

function ResultControls({
  table,
  outcome,
  index,
}: TableProps & { outcome: TableOutcomeFragment; index: number }): ReactNode {
  const { t } = useTranslation('table');
  const { enqueue, failures } = useAction();
  const [changeOutcome] = useChangeOutcomeMutation();
  const result = outcome.results[index];
  if (!result?.isChangeable) return null;

  function change(input: { by?: number; targetId?: string }): void {
    void enqueue(() =>
      changeOutcome({ variables: { entryId: outcome.id, input: { ...input, index } } }),
    );
  }
  const others = table.turnOrder.filter(
    ({ id, foe }) => id !== result.target.id && (outcome.isSecret || !foe?.isHidden),
  );
  return (
    <>
      <Row sx={{ gap: 0.5, mt: 0.5, flexWrap: 'nowrap' }}>
        <SelectField
          size="small"
          label={outcome.results.length > 1 ? result.text : t('act.target')}
          value={result.target.id}
          options={[result.target, ...others].map(({ id, name }) => ({ value: id, label: name }))}
          onChoose={(targetId) => change({ targetId })}
        />
        {result.amount !== null && (
          <>
            <IconButton aria-label={t('outcome.less')} onClick={() => change({ by: -1 })}>
              <RemoveIcon />
            </IconButton>
            <strong>{Math.abs(result.amount)}</strong>
            <IconButton aria-label={t('outcome.more')} onClick={() => change({ by: 1 })}>
              <AddIcon />
            </IconButton>
          </>
        )}
      </Row>
      <FailureAlert failures={failures} />
    </>
  );
}
