import TextField, { type TextFieldProps } from '@mui/material/TextField';
import { useEffect, useEffectEvent, useState, type ReactNode, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useReportFilterStatus } from './filter-status';
import { readFilter, type FilterKind } from './read-filter';

const TYPING_PAUSE_MS = 250;

type FilterFieldProps = Omit<TextFieldProps, 'value' | 'onChange' | 'type'> & {
  kind?: FilterKind;
  value: string;
  /** Receives only valid values, in normal form: `1000` for `1.000`. */
  onApply: (value: string) => void;
};

/** Applies the typed text once typing pauses, and shows an error while the text is invalid. */
export function FilterField(props: FilterFieldProps): ReactNode {
  const { kind = 'search', value, onApply, helperText, ...rest } = props;
  const { t } = useTranslation(['errors', 'common']);
  const [typed, setTyped] = useState(value);
  const [applied, setApplied] = useState(value);
  const [lastValue, setLastValue] = useState(value);
  // A date input reports 31 April, or half a date, as an empty value.
  const [isUnreadable, setUnreadable] = useState(false);
  if (value !== lastValue) {
    setLastValue(value);
    setApplied(value);
    if (value) setUnreadable(false);
    // When the applied value comes back as a prop, it must not replace what was typed since.
    if (value !== applied) setTyped(value);
  }

  const parsed = readFilter(t, kind, typed);
  const problem = isUnreadable && !typed ? t('common:badDate') : parsed.problem;
  const isWaiting = !problem && parsed.value !== applied;
  const status = isWaiting ? 'waiting' : 'applied';
  useReportFilterStatus(problem ? 'invalid' : status);

  const apply = useEffectEvent(() => {
    setApplied(parsed.value);
    onApply(parsed.value);
  });
  useEffect(() => {
    if (!isWaiting) return undefined;
    const timer = setTimeout(apply, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isWaiting, typed]);

  function checkInput({ target }: SyntheticEvent): void {
    setUnreadable((target as HTMLInputElement).validity.badInput);
  }

  return (
    <TextField
      {...rest}
      type={kind === 'date' || kind === 'search' ? kind : 'text'}
      value={typed}
      error={Boolean(problem)}
      helperText={problem ?? helperText}
      onChange={(event) => {
        setTyped(event.target.value);
        checkInput(event);
      }}
      onKeyUp={checkInput}
      onBlur={checkInput}
      slotProps={{
        inputLabel: { shrink: true },
        htmlInput: { inputMode: kind === 'number' || kind === 'days' ? 'numeric' : undefined },
      }}
    />
  );
}
