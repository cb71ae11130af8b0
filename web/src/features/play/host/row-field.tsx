import type { ReactNode } from 'react';
import { useFormContext, type FieldValues } from 'react-hook-form';
import { FormField, type FormFieldProps } from '../../../ui/forms/form-field';

/** A field in a row of a list, which finds its form through the surrounding `FormProvider`. */
export function RowField(props: Omit<FormFieldProps<FieldValues>, 'control'>): ReactNode {
  return <FormField {...props} control={useFormContext().control} />;
}
