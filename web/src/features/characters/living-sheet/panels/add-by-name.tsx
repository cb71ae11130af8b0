import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction, type Mutate, type Payload } from '../../../../lib/actions/use-action';
import { useUnsavedWarning } from '../../../../lib/navigation/use-unsaved-warning';
import { FailureAlert } from '../../../../ui/feedback/failure-alert';
import { Row } from '../../../../ui/layout/layout';

interface AddByNameProps {
  label: string;
  suggestions?: string[];
  /** A name can still be typed, and is kept. */
  disabled?: boolean;
  add: (name: string) => ReturnType<Mutate<Payload>>;
}

export function AddByName({ label, suggestions = [], disabled, add }: AddByNameProps): ReactNode {
  const { t } = useTranslation();
  const { run, pending, failures } = useAction();
  const [name, setName] = useState('');
  const list = useId();
  useUnsavedWarning(name.trim() !== '');
  return (
    <>
      <Row
        component="form"
        sx={{ gap: 1 }}
        onSubmit={(event) => {
          event.preventDefault();
          // The field is kept if the next name was typed while this one was being saved.
          const onSuccess = (): void => setName((typed) => (typed === name ? '' : typed));
          void run(() => add(name), { onSuccess });
        }}
      >
        <TextField
          size="small"
          label={label}
          value={name}
          onChange={(event) => setName(event.target.value)}
          slotProps={{ htmlInput: { list }, inputLabel: { shrink: true } }}
          sx={{ flex: '1 1 130px' }}
        />
        <datalist id={list}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
        <Button
          type="submit"
          size="small"
          variant="outlined"
          disabled={disabled || pending || !name.trim()}
        >
          {t('actions.add')}
        </Button>
      </Row>
      <FailureAlert failures={failures} />
    </>
  );
}
