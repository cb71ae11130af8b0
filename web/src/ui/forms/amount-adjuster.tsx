import Button from '@mui/material/Button';
import FormHelperText from '@mui/material/FormHelperText';
import TextField from '@mui/material/TextField';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parseWholeNumber } from '../../../../rules/whole-numbers';
import { Row } from '../layout/layout';

const MAX_AMOUNT = 9_999_999;

interface AmountAdjusterProps {
  /** This names the group of controls for screen readers. */
  label: string;
  /** These replace the buttons' default labels, which are for HP. */
  lower?: string;
  raise?: string;
  /** Parses an amount that has its own notation, such as money. */
  parse?: (typed: string) => number | null;
  onAdjust: (by: number) => unknown;
}

export function AmountAdjuster(props: AmountAdjusterProps): ReactNode {
  const { label, lower, raise, parse = parseWholeNumber, onAdjust } = props;
  const { t } = useTranslation();
  const [typed, setTyped] = useState('1');
  const problemId = useId();
  const amount = parse(typed) ?? 0;
  const isValid = amount >= 1 && amount <= MAX_AMOUNT;
  return (
    <Row role="group" aria-label={label} sx={{ gap: 1 }}>
      <TextField
        size="small"
        label={t('amount.label')}
        value={typed}
        error={!isValid}
        onChange={(event) => setTyped(event.target.value)}
        onFocus={(event) => event.target.select()}
        slotProps={{
          htmlInput: { inputMode: 'numeric', 'aria-describedby': isValid ? undefined : problemId },
          inputLabel: { shrink: true },
        }}
        sx={{ width: 80 }}
      />
      <Button
        size="small"
        variant="outlined"
        color="error"
        disabled={!isValid}
        onClick={() => onAdjust(-amount)}
      >
        {lower ?? t('amount.damage')}
      </Button>
      <Button
        size="small"
        variant="outlined"
        color="success"
        disabled={!isValid}
        onClick={() => onAdjust(amount)}
      >
        {raise ?? t('amount.heal')}
      </Button>
      {!isValid && (
        <FormHelperText id={problemId} error sx={{ flexBasis: '100%', mt: 0 }}>
          {t('amount.invalid', { max: MAX_AMOUNT })}
        </FormHelperText>
      )}
    </Row>
  );
}
