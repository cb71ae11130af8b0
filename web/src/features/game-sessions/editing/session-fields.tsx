import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { DICE_SYSTEMS, GAME_TYPES, PLAYER_LIMITS } from '../../../../../rules/game-sessions';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { FIRST_LEVEL, MAX_LEVEL } from '../../../../../rules/sheet/levels';
import { FormField } from '../../../ui/forms/form-field';
import { FormSwitch } from '../../../ui/forms/form-switch';
import { numberOptions } from './number-options';
import type { SessionValues } from './session-values';
import { StartFields } from './start-fields';

const TABLE_SIZES = numberOptions(PLAYER_LIMITS);
const LEVELS = numberOptions({ min: FIRST_LEVEL, max: MAX_LEVEL });

interface SessionFieldsProps {
  control: Control<SessionValues>;
  showsDirections: boolean;
  /** These fields replace the usual date and time. */
  when?: ReactNode;
}

export function SessionFields({
  control,
  showsDirections,
  when = <StartFields control={control} />,
}: SessionFieldsProps): ReactNode {
  const { t } = useTranslation('sessions');
  const [diceSystem, isPublic, requiresApproval] = useWatch({
    control,
    name: ['diceSystem', 'isPublic', 'requiresApproval'],
  });
  const directionsHint = [
    t('form.directionsHint'),
    isPublic && !requiresApproval && t('form.directionsOpenHint'),
  ];
  return (
    <>
      <FormField
        control={control}
        name="title"
        label={t('form.title')}
        maxLength={MAX_LENGTH.sessionTitle}
        required
        sx={{ mt: 1 }}
      />
      <FormField
        control={control}
        name="description"
        label={t('form.description')}
        helperText={t('form.descriptionHint')}
        maxLength={MAX_LENGTH.sessionDescription}
        required
        multiline
        minRows={4}
      />
      <FormField
        control={control}
        name="contentNotes"
        label={t('form.contentNotes')}
        helperText={t('form.contentNotesHint')}
        maxLength={MAX_LENGTH.contentNotes}
        multiline
      />
      {when}
      <FormField
        control={control}
        name="location"
        label={t('form.location')}
        helperText={t('form.locationHint')}
        maxLength={MAX_LENGTH.sessionLocation}
      />
      {showsDirections && (
        <FormField
          control={control}
          name="directions"
          label={t('form.directions')}
          helperText={directionsHint.filter(Boolean).join(' ')}
          maxLength={MAX_LENGTH.sessionDirections}
          multiline
        />
      )}
      <Box sx={{ display: 'grid', gap: 2.5, gridTemplateColumns: { sm: '1fr 1.5fr 1.5fr' } }}>
        <FormField
          control={control}
          name="maxPlayers"
          label={t('form.maxPlayers')}
          options={TABLE_SIZES}
          required
        />
        <FormField
          control={control}
          name="gameType"
          label={t('form.gameType')}
          options={GAME_TYPES.map((value) => ({ value, label: t(`gameType.${value}`) }))}
        />
        <FormField
          control={control}
          name="diceSystem"
          label={t('form.diceSystem')}
          helperText={t(`form.diceHint.${diceSystem}`)}
          options={DICE_SYSTEMS.map((value) => ({ value, label: t(`dice.${value}`) }))}
        />
      </Box>
      <Box sx={{ display: 'grid', gap: 2.5, gridTemplateColumns: '1fr 1fr', maxWidth: 420 }}>
        <FormField control={control} name="minLevel" label={t('form.minLevel')} options={LEVELS} />
        <FormField control={control} name="maxLevel" label={t('form.maxLevel')} options={LEVELS} />
      </Box>
      <FormSwitch
        control={control}
        name="requiresApproval"
        label={t('form.requiresApproval')}
        hint={t('form.approvalHint')}
      />
      <FormSwitch
        control={control}
        name="isPublic"
        label={t('form.isPublic')}
        hint={t(isPublic ? 'form.publicHint' : 'form.privateHint')}
      />
    </>
  );
}
