import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NARRATIVE_CONTROL_COSTS } from '../../../../../rules/play';
import { useAction } from '../../../lib/actions/use-action';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { useRerollMutation } from '../changes.generated';
import type { LoggedRollFragment } from '../table.generated';

interface RerollButtonProps {
  id: string;
  onRolled?: (roll: LoggedRollFragment | null) => void;
}

export function RerollButton({ id, onRolled }: RerollButtonProps): ReactNode {
  const { t } = useTranslation('table');
  const { run, pending, failures } = useAction();
  const [reroll] = useRerollMutation({ variables: { id } });
  return (
    <>
      <Button
        size="small"
        sx={{ mt: 0.5 }}
        disabled={pending}
        onClick={() => void run(reroll, { onSuccess: ({ roll }) => onRolled?.(roll) })}
      >
        {t('log.reroll', { cost: NARRATIVE_CONTROL_COSTS.reroll })}
      </Button>
      <FailureAlert failures={failures} />
    </>
  );
}
