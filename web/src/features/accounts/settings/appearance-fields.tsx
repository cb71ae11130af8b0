import FormControlLabel from '@mui/material/FormControlLabel';
import Switch from '@mui/material/Switch';
import TextField from '@mui/material/TextField';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { languageOf } from '../../../../../rules/languages';
import { fromThrown } from '../../../lib/actions/failures';
import { LANGUAGE_OPTIONS } from '../../../lib/i18n/language-names';
import { useAppearance } from '../../../lib/viewer/use-appearance';
import { FailureAlert } from '../../../ui/feedback/failure-alert';

export function AppearanceFields(): ReactNode {
  const { t } = useTranslation('settings');
  const { t: tErrors } = useTranslation(['errors', 'common']);
  const { appearance, change, saveError } = useAppearance();
  return (
    <>
      <FormControlLabel
        label={t('appearance.darkMode')}
        control={
          <Switch
            checked={appearance.darkMode}
            onChange={(_event, darkMode) => change({ darkMode })}
            slotProps={{ input: { role: 'switch' } }}
          />
        }
      />
      <TextField
        select
        label={t('appearance.language')}
        value={appearance.language}
        onChange={(event) => change({ language: languageOf(event.target.value) })}
        slotProps={{ select: { native: true } }}
        sx={{ maxWidth: 280 }}
      >
        {LANGUAGE_OPTIONS.map(({ value, label }) => (
          <option key={value} value={value} lang={value}>
            {label}
          </option>
        ))}
      </TextField>
      {Boolean(saveError) && (
        <FailureAlert
          failures={[fromThrown(tErrors, saveError)]}
          describeFailure={(reason) => t('saveFailed', { reason })}
        />
      )}
    </>
  );
}
