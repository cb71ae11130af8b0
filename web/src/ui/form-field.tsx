import TextField, { type TextFieldProps } from '@mui/material/TextField';
import type { ReactNode } from 'react';
import { useController, type Control, type FieldValues, type Path } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { lengthOf } from '../../../rules/limits';

export type FormFieldProps<Values extends FieldValues> = Omit<TextFieldProps, 'name'> & {
  control: Control<Values>;
  name: Path<Values>;
  /** Too much text is reported and not cut off, so that a long paste loses nothing. */
  maxLength?: number;
  /** Gives what is wrong with the value, if anything. */
  check?: (value: string) => string | undefined;
  /** Makes the field a select. */
  options?: readonly { value: string | number; label: string }[];
};

export function FormField<Values extends FieldValues>(props: FormFieldProps<Values>): ReactNode {
  const {
    control,
    name,
    maxLength = Infinity,
    check,
    options,
    helperText,
    slotProps,
    ...rest
  } = props;
  const { t } = useTranslation('errors');

  function validate(value: string): string | undefined {
    const text = rest.type === 'password' ? value : String(value).trim();
    if (rest.required && !text) return t('required');
    if (lengthOf(text) > maxLength) return t('tooLong', { max: maxLength });
    return check?.(value);
  }

  const {
    field: { ref, ...field },
    fieldState: { error },
  } = useController({ control, name, rules: { validate } });

  return (
    <TextField
      {...rest}
      {...field}
      inputRef={ref}
      select={Boolean(options)}
      error={Boolean(error)}
      helperText={error?.message ?? helperText}
      slotProps={{
        select: { native: true },
        inputLabel: { required: false, shrink: true },
        ...slotProps,
      }}
    >
      {options?.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </TextField>
  );
}
