import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { NARRATIVE_CONTROL } from '../../../../../rules/play';
import { MAX_MONEY } from '../../../../../rules/sheet/money';
import { parseWholeNumber } from '../../../../../rules/whole-numbers';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import { useGiveMutation } from '../changes.generated';
import type { TableProps } from '../table-props';
import type { TableTurnFragment } from '../table.generated';

interface GiftDialogProps extends TableProps {
  turn: TableTurnFragment;
  onClose: () => void;
}

export function GiftDialog({ table, turn, onClose }: GiftDialogProps): ReactNode {
  const { t } = useTranslation('table');
  const [give] = useGiveMutation();
  const form = useForm({ defaultValues: { itemName: '', money: '', narrativeControl: '' } });
  const { control } = form;
  return (
    <FormDialog
      form={form}
      title={t('gift.title', { name: turn.name })}
      confirmLabel={t('gift.give')}
      onClose={onClose}
      save={({ itemName, money, narrativeControl }) => {
        const input = {
          turnId: turn.id,
          itemName,
          money: parseWholeNumber(money) ?? 0,
          narrativeControl: parseWholeNumber(narrativeControl) ?? 0,
        };
        return give({ variables: { gameSessionId: table.gameSession.id, input } });
      }}
    >
      <FormField
        control={control}
        name="itemName"
        label={t('gift.item')}
        helperText={t('gift.itemHint')}
        maxLength={MAX_LENGTH.label}
        sx={{ mt: 1 }}
      />
      <FormField
        control={control}
        name="money"
        label={t('gift.money')}
        range={{ min: 0, max: MAX_MONEY }}
      />
      <FormField
        control={control}
        name="narrativeControl"
        label={t('gift.control')}
        range={{ min: 0, max: NARRATIVE_CONTROL.max }}
      />
    </FormDialog>
  );
}
