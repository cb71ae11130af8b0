import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import type { ReactNode } from 'react';

interface CheckboxGroupProps<Value> {
  label: string;
  options: { value: Value; label: string }[];
  /** The values are in the order in which they were ticked. */
  chosen: Value[];
  onChange: (chosen: Value[]) => void;
}

export function CheckboxGroup<Value extends string>({
  label,
  options,
  chosen,
  onChange,
}: CheckboxGroupProps<Value>): ReactNode {
  return (
    <Box role="group" aria-label={label} sx={{ display: 'flex', flexWrap: 'wrap' }}>
      {options.map((option) => (
        <FormControlLabel
          key={option.value}
          label={option.label}
          control={<Checkbox size="small" checked={chosen.includes(option.value)} />}
          onChange={(_event, isTicked) =>
            onChange(
              isTicked
                ? [...chosen, option.value]
                : chosen.filter((value) => value !== option.value),
            )
          }
        />
      ))}
    </Box>
  );
}
