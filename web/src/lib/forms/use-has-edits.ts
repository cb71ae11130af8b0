import { type FieldValues, type UseFormReturn, useFormState } from 'react-hook-form';

/** Whether a form has edits worth warning about. A password is not one, as browsers fill it in. */
export function useHasEdits<Values extends FieldValues>({
  control,
}: Pick<UseFormReturn<Values>, 'control'>): boolean {
  const { isDirty, dirtyFields } = useFormState({ control });
  const edited = Object.keys(dirtyFields);
  const isOnlyPassword =
    edited.length > 0 && edited.every((name) => /password|confirmation/i.test(name));
  return isDirty && !isOnlyPassword;
}
