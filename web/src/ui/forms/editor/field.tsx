import type { ReactNode } from 'react';
import { useFormContext, type FieldValues } from 'react-hook-form';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { FormField, type FormFieldProps } from '../form-field';

export type FieldProps = Omit<FormFieldProps<FieldValues>, 'control'>;

/** Renders a field of the enclosing `EditorForm`. Its name is its path in the API's input. */
export function Field(props: FieldProps): ReactNode {
  const { control } = useFormContext();
  const maxLength = props.multiline ? MAX_LENGTH.prose : MAX_LENGTH.label;
  return (
    <FormField
      control={control}
      maxLength={maxLength}
      minRows={props.multiline ? 2 : undefined}
      {...props}
    />
  );
}
