import Box from '@mui/material/Box';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AbilityText } from '../../../ui/game/ability-text';
import { Panel } from '../../../ui/layout/panel';
import type { StepProps } from './step-props';

export function FinishingStep({ draft, choices, change }: StepProps): ReactNode {
  const { t } = useTranslation(['characters', 'errors']);
  const [isTouched, setTouched] = useState(false);
  const lacksName = isTouched && !choices.name;

  return (
    <Panel>
      <Typography variant="h3" component="h2" sx={{ mb: 1 }}>
        {t('wizard.nameHeading')}
      </Typography>
      <TextField
        label={t('wizard.name')}
        value={draft.name}
        onChange={(event) => change({ name: event.target.value })}
        onBlur={() => setTouched(true)}
        error={lacksName}
        helperText={lacksName ? t('errors:characterNameRequired') : t('wizard.nameHint')}
        autoComplete="off"
        slotProps={{ htmlInput: { required: true }, inputLabel: { shrink: true } }}
      />
      <Typography variant="overline" component="h3" color="textSecondary">
        {t('wizard.startsWith')}
      </Typography>
      {choices.characterClass?.startingItems.map(({ id, name, description }) => (
        <AbilityText key={id} name={name} effect={description} />
      ))}
      <Typography variant="overline" component="h3" color="textSecondary">
        {t('wizard.boosts')}
      </Typography>
      <Box component="ul" sx={{ m: 0, mt: -1, pl: 2.5 }}>
        {choices.characterClass?.experienceBoosts.map((boost) => (
          <li key={boost}>{boost}</li>
        ))}
      </Box>
    </Panel>
  );
}
