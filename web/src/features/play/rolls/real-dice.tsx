import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parseFaces } from '../../../../../rules/dice/real-dice';

interface RealDice {
  /** This is undefined while the site is to roll. Text that cannot be read gives no faces, which the server refuses. */
  faces: number[] | undefined;
  field: ReactNode;
}

/** Offers to take the faces of real dice in place of a roll. */
export function useRealDice(hint: string): RealDice {
  const { t } = useTranslation('table');
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === null) {
    const field = (
      <Button size="small" color="inherit" onClick={() => setTyped('')}>
        {t('roll.realDice')}
      </Button>
    );
    return { faces: undefined, field };
  }
  const field = (
    <TextField
      autoFocus
      size="small"
      label={t('roll.faces')}
      helperText={hint}
      value={typed}
      onChange={(event) => setTyped(event.target.value)}
    />
  );
  return { faces: typed.trim() ? (parseFaces(typed) ?? []) : undefined, field };
}
