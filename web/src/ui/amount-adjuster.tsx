import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Row } from './layout';

interface AmountAdjusterProps {
  /** Names the group, for those who cannot see what it stands beside. */
  label: string;
  /** The buttons' words, where they are not those of HP. */
  lower?: string;
  raise?: string;
  onAdjust: (by: number) => unknown;
}

export function AmountAdjuster({ label, lower, raise, onAdjust }: AmountAdjusterProps): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('1');
  const amount = /^\d{1,7}$/.test(typed.trim()) ? Number(typed) : 0;
  return (
    <Row role="group" aria-label={label} sx={{ gap: 1 }}>
      <TextField
        size="small"
        label={t('amount.label')}
        value={typed}
        error={amount === 0}
        onChange={(event) => setTyped(event.target.value)}
        onFocus={(event) => event.target.select()}
        slotProps={{ htmlInput: { inputMode: 'numeric' }, inputLabel: { shrink: true } }}
        sx={{ width: 80 }}
      />
      <Button
        size="small"
        variant="outlined"
        color="error"
        disabled={amount === 0}
        onClick={() => onAdjust(-amount)}
      >
        {lower ?? t('amount.damage')}
      </Button>
      <Button
        size="small"
        variant="outlined"
        color="success"
        disabled={amount === 0}
        onClick={() => onAdjust(amount)}
      >
        {raise ?? t('amount.heal')}
      </Button>
    </Row>
  );
}
