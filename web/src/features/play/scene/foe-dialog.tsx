import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { OPPOSITION_RANGE } from '../../../../../rules/dice/rolls';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { parseWholeNumber } from '../../../../../rules/whole-numbers';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import { useAddFoeMutation } from '../changes.generated';
import type { TableProps } from '../table-props';

const ORDINARY_FOE = { hp: 6, defence: 2 };
const HP_RANGE = { min: 1, max: 999 };

/**
 * Starts with the chosen creature's numbers but not its name, which the players may not know yet.
 */
export function FoeDialog({ table, onClose }: TableProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['table', 'common', 'errors']);
  const [addFoe] = useAddFoeMutation();
  const usual = table.creature ?? ORDINARY_FOE;
  const form = useForm({
    defaultValues: { name: '', hp: String(usual.hp), defence: String(usual.defence) },
  });
  const number = { control: form.control, required: true };
  return (
    <FormDialog
      form={form}
      title={t('turns.addFoe')}
      confirmLabel={t('common:actions.add')}
      onClose={onClose}
      save={({ name, hp, defence }) => {
        const input = {
          name,
          hp: parseWholeNumber(hp) ?? 0,
          defence: parseWholeNumber(defence) ?? 0,
        };
        return addFoe({ variables: { gameSessionId: table.gameSession.id, input } });
      }}
    >
      <FormField
        control={form.control}
        name="name"
        label={t('turns.foeName')}
        helperText={t('turns.foeNameHint')}
        required
        maxLength={MAX_LENGTH.label}
        sx={{ mt: 1 }}
      />
      <FormField {...number} name="hp" range={HP_RANGE} label={t('common:game.hp')} />
      <FormField
        {...number}
        name="defence"
        range={OPPOSITION_RANGE}
        label={t('common:game.defence')}
      />
    </FormDialog>
  );
}
