import TextField, { type TextFieldProps } from '@mui/material/TextField';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';

const TYPING_PAUSE_MS = 250;

type PausedFieldProps = Omit<TextFieldProps, 'value' | 'onChange'> & {
  value: string;
  onTyped: (typed: string) => void;
};

/** Reports what is typed once typing pauses. Its own report coming back never takes a letter away. */
export function PausedField({ value, onTyped, slotProps, ...props }: PausedFieldProps): ReactNode {
  const [typed, setTyped] = useState(value);
  const [reported, setReported] = useState(value);
  const [given, setGiven] = useState(value);
  if (value !== given) {
    setGiven(value);
    setReported(value);
    if (value !== reported) setTyped(value);
  }

  const report = useEffectEvent(() => {
    if (typed === reported) return;
    setReported(typed);
    onTyped(typed);
  });
  useEffect(() => {
    const timer = setTimeout(report, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <TextField
      {...props}
      value={typed}
      onChange={(event) => setTyped(event.target.value)}
      slotProps={{ inputLabel: { shrink: true }, ...slotProps }}
    />
  );
}
