import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import { FormSwitch } from '../../../ui/forms/form-switch';
import { useMakeRollMutation } from '../changes.generated';
import type { TableProps } from '../table-props';
import { useRealDice } from './real-dice';
import { RollDialog } from './roll-dialog';

/** Rolls any dice at the table. The game master can also roll in secret, or for an unlisted foe. */
export default function DiceDialog({
  table,
  onClose,
}: TableProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('table');
  const [makeRoll] = useMakeRollMutation();
  const form = useForm({ defaultValues: { dice: '1d8', isSecret: false } });
  const isSecret = useWatch({ control: form.control, name: 'isSecret' });
  const realDice = useRealDice(t('roll.facesHint'));
  const [isForFoe, setForFoe] = useState(false);
  const { id: gameSessionId, viewerIsGameMaster } = table.gameSession;
  if (isForFoe) return <RollDialog table={table} isSecret={isSecret} onClose={onClose} />;

  return (
    <FormDialog
      form={form}
      title={t('dice.title')}
      confirmLabel={t('dice.roll')}
      save={(values) =>
        makeRoll({ variables: { input: { ...values, gameSessionId, faces: realDice.faces } } })
      }
      onClose={onClose}
    >
      <FormField
        control={form.control}
        name="dice"
        label={t('dice.notation')}
        helperText={t('dice.notationHint')}
        required
        slotProps={{ htmlInput: { autoCapitalize: 'none', spellCheck: false } }}
        sx={{ mt: 1 }}
      />
      {viewerIsGameMaster && (
        <>
          <FormSwitch control={form.control} name="isSecret" label={t('dice.secret')} />
          <Button variant="outlined" onClick={() => setForFoe(true)}>
            {t('dice.forFoe')}
          </Button>
        </>
      )}
      {realDice.field}
    </FormDialog>
  );
}
