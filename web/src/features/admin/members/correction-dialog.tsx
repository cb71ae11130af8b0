import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { MAX_EXPERIENCE } from '../../../../../rules/play';
import { MAX_MONEY } from '../../../../../rules/sheet/money';
import { parseWholeNumber } from '../../../../../rules/whole-numbers';
import { changedFields } from '../../../lib/forms/changed-fields';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import { useCorrectCharacterMutation, type MemberCharacterFragment } from './members.generated';

interface CorrectionDialogProps {
  character: MemberCharacterFragment;
  onDone: () => unknown;
  onClose: () => void;
}

export function CorrectionDialog({ character, onDone, onClose }: CorrectionDialogProps): ReactNode {
  const { t } = useTranslation('club');
  const { id: characterId, name, experience, money } = character;
  const defaultValues = { name, experience: String(experience), money: String(money), reason: '' };
  const form = useForm({ defaultValues });
  const [correct] = useCorrectCharacterMutation();

  // Only what was changed is sent, so that money which was spent meanwhile is not put back.
  function save(values: typeof defaultValues): ReturnType<typeof correct> {
    const changed = changedFields(defaultValues, values);
    const numberOf = (text?: string): number | null | undefined =>
      text ? parseWholeNumber(text) : undefined;
    const input = {
      ...changed,
      experience: numberOf(changed.experience),
      money: numberOf(changed.money),
    };
    return correct({ variables: { characterId, input } });
  }

  return (
    <FormDialog
      form={form}
      title={t('correct.title', { name })}
      confirmLabel={t('correct.confirm')}
      save={save}
      onSuccess={onDone}
      onClose={onClose}
    >
      <Typography>{t('correct.text')}</Typography>
      <FormField
        control={form.control}
        name="name"
        label={t('correct.name')}
        required
        maxLength={MAX_LENGTH.characterName}
      />
      <FormField
        control={form.control}
        name="experience"
        label={t('correct.experience')}
        required
        range={{ min: 0, max: MAX_EXPERIENCE }}
      />
      <FormField
        control={form.control}
        name="money"
        label={t('correct.money')}
        required
        range={{ min: 0, max: MAX_MONEY }}
      />
      <FormField
        control={form.control}
        name="reason"
        label={t('correct.reason')}
        multiline
        maxLength={MAX_LENGTH.reason}
      />
    </FormDialog>
  );
}
