import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormGroup from '@mui/material/FormGroup';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface TicksProps {
  conditions: readonly string[] | undefined;
  ticked: string[];
  onChange: (ticked: string[]) => void;
}

/** Lists the abilities that count for a roll only if the roller says that their condition holds. */
export function Ticks({ conditions = [], ticked, onChange }: TicksProps): ReactNode {
  const { t } = useTranslation('table');
  if (conditions.length === 0) return null;
  return (
    <FormGroup role="group" aria-label={t('roll.conditions')}>
      {conditions.map((condition) => (
        <FormControlLabel
          key={condition}
          label={condition}
          slotProps={{ typography: { variant: 'body2', sx: { overflowWrap: 'anywhere' } } }}
          control={
            <Checkbox
              checked={ticked.includes(condition)}
              onChange={(_event, isTicked) =>
                onChange(
                  isTicked ? [...ticked, condition] : ticked.filter((each) => each !== condition),
                )
              }
            />
          }
        />
      ))}
    </FormGroup>
  );
}
