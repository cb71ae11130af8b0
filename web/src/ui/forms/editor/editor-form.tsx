import Alert from '@mui/material/Alert';
import Paper from '@mui/material/Paper';
import { useEffect, useState, type ReactNode, type SyntheticEvent } from 'react';
import { FormProvider, useForm, type DefaultValues, type FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { showOnFields } from '../../../lib/actions/failures';
import { useAction, type Mutate, type Payload } from '../../../lib/actions/use-action';
import { FailureAlert } from '../../feedback/failure-alert';
import { SuccessAlert } from '../../feedback/success-alert';
import { Form } from '../form';
import { FormActions } from '../form-actions';
import { mergeEdits } from './merge-edits';

interface EditorFormProps<Values, Result> {
  initial: Values;
  save: (values: Values) => ReturnType<Mutate<Result>>;
  /**
   * Runs after a conflict. Returns the stored values that the next save builds on, or null if the
   * record was deleted.
   */
  reloadAfterConflict: () => Promise<Values | null>;
  onSaved: (result: Result) => unknown;
  submitLabel: string;
  savedText?: string;
  describeFailure: (reason: string) => string;
  cancel?: () => void;
  children: ReactNode;
}

/** Edits one stored record. It merges after a conflict, and warns before unsaved text is lost. */
export function EditorForm<Values extends FieldValues, Result extends Payload>(
  props: EditorFormProps<Values, Result>,
): ReactNode {
  const {
    initial,
    save,
    reloadAfterConflict,
    onSaved,
    submitLabel,
    savedText,
    describeFailure,
    cancel,
    children,
  } = props;
  const { t } = useTranslation('admin');
  const form = useForm({
    defaultValues: initial as DefaultValues<Values>,
    shouldFocusError: false,
  });
  const { isDirty, defaultValues, submitCount } = form.formState;
  const { run, pending, failures, succeeded } = useAction();
  const [conflict, setConflict] = useState<'changed' | 'deleted' | null>(null);

  // Focus moves after rendering, because the invalid field may have been in a collapsed row.
  useEffect(() => {
    document.querySelector<HTMLElement>('form [aria-invalid=true]')?.focus();
  }, [submitCount]);

  async function saveOrMerge(values: Values): ReturnType<Mutate<Result>> {
    const answer = await save(values);
    const isStale = answer.data?.result?.userErrors.some(
      ({ code, field }) =>
        code === 'CONFLICT' || (code === 'NOT_FOUND' && /(^|\.)id$/.test(field ?? '')),
    );
    if (!isStale) return answer;

    const theirs = await reloadAfterConflict();
    setConflict(theirs ? 'changed' : 'deleted');
    if (theirs) {
      const merged = mergeEdits(defaultValues as Values, form.getValues(), theirs);
      form.reset(theirs);
      form.reset(merged, { keepDefaultValues: true });
    }
    return answer;
  }

  function submit(event: SyntheticEvent): Promise<unknown> {
    setConflict(null);
    // Server errors on fields that were never rendered would otherwise block every later save.
    form.clearErrors();
    return form.handleSubmit((values) =>
      run(() => saveOrMerge(values), {
        async onSuccess(result) {
          await onSaved(result);
          form.reset(values, { keepValues: true });
        },
        onFailure: (found) => showOnFields(form, found),
      }),
    )(event);
  }

  return (
    <FormProvider {...form}>
      <Form hasEdits={isDirty} onSubmit={submit}>
        {children}
        <Paper
          square
          sx={{
            position: 'sticky',
            bottom: 0,
            zIndex: 2,
            display: 'grid',
            gap: 1.5,
            py: 1.5,
            borderWidth: '1px 0 0',
          }}
        >
          {conflict ? (
            <Alert severity="warning">{t(`form.${conflict}`)}</Alert>
          ) : (
            <FailureAlert failures={failures} describeFailure={describeFailure} />
          )}
          <SuccessAlert>{succeeded && !isDirty && savedText}</SuccessAlert>
          <FormActions submitLabel={submitLabel} pending={pending} cancel={cancel} />
        </Paper>
      </Form>
    </FormProvider>
  );
}
