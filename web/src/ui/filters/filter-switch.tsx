import FormControlLabel from '@mui/material/FormControlLabel';
import FormHelperText from '@mui/material/FormHelperText';
import Switch from '@mui/material/Switch';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReportFilterStatus } from './filter-status';

interface FilterSwitchProps {
  label: string;
  /**
   * This comes from the URL. `true` is on, `false` or empty is off, and anything else is invalid.
   */
  value: string;
  onChoose: (value: 'true' | '') => void;
}

export function FilterSwitch({ label, value, onChoose }: FilterSwitchProps): ReactNode {
  const { t } = useTranslation();
  const problemId = useId();
  const isKnown = ['true', 'false', ''].includes(value);
  useReportFilterStatus(isKnown ? 'applied' : 'invalid');
  const marked = isKnown ? {} : { 'aria-invalid': true, 'aria-describedby': problemId };
  return (
    <div>
      <FormControlLabel
        label={label}
        control={
          <Switch
            checked={value === 'true'}
            onChange={(_event, isOn) => onChoose(isOn ? 'true' : '')}
            slotProps={{ input: { role: 'switch', ...marked } }}
          />
        }
      />
      {!isKnown && (
        <FormHelperText id={problemId} error sx={{ mt: 0 }}>
          {t('filter.badSwitch')}
        </FormHelperText>
      )}
    </div>
  );
}
