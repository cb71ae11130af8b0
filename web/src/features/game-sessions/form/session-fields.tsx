import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { DICE_SYSTEMS, GAME_TYPES, PLAYER_LIMITS } from '../../../../../rules/game-sessions';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { FormField } from '../../../ui/form-field';
import { FormSwitch } from '../../../ui/form-switch';
import type { SessionValues } from './session-values';
import { StartFields } from './start-fields';

const TABLE_SIZES = Array.from(
  { length: PLAYER_LIMITS.max - PLAYER_LIMITS.min + 1 },
  (_, index) => {
    const size = String(PLAYER_LIMITS.min + index);
    return { value: size, label: size };
  },
);

export function SessionFields({ control }: { control: Control<SessionValues> }): ReactNode {
  const { t } = useTranslation('sessions');
  const [diceSystem, isPublic] = useWatch({ control, name: ['diceSystem', 'isPublic'] });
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
      <StartFields control={control} />
      <FormField
        control={control}
        name="location"
        label={t('form.location')}
        helperText={t('form.locationHint')}
        maxLength={MAX_LENGTH.sessionLocation}
      />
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
      <FormSwitch
        control={control}
        name="isPublic"
        label={t('form.isPublic')}
        hint={t(isPublic ? 'form.publicHint' : 'form.privateHint')}
      />
    </>
  );
}
