import type { ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { showOnFields } from '../../lib/actions/failures';
import { useAction, type Mutate, type Payload } from '../../lib/actions/use-action';
import { useHasEdits } from '../../lib/forms/use-has-edits';
import { FailureAlert } from '../feedback/failure-alert';
import { ConfirmDialog } from './confirm-dialog';

interface FormDialogProps<Values extends FieldValues, Result> {
  form: UseFormReturn<Values>;
  title: string;
  confirmLabel: string;
  destructive?: boolean;
  save: (values: Values) => ReturnType<Mutate<Result>>;
  onSuccess?: (result: Result) => unknown;
  onClose: () => void;
  children: ReactNode;
}

/**
 * Shows a small form for one mutation. It closes on success, and keeps the typed values on failure.
 */
export function FormDialog<Values extends FieldValues, Result extends Payload>(
  props: FormDialogProps<Values, Result>,
): ReactNode {
  const { form, save, onSuccess, destructive = false, children, ...dialog } = props;
  const { run, pending, failures } = useAction();
  const hasEdits = useHasEdits(form);

  // The form can outlive its dialog, and must not open again with what was saved or discarded.
  function close(): void {
    form.reset();
    dialog.onClose();
  }

  function finish(result: Result): void {
    onSuccess?.(result);
    close();
  }
  const submit = form.handleSubmit((values) =>
    run(() => save(values), { onSuccess: finish, onFailure: (found) => showOnFields(form, found) }),
  );

  return (
    <ConfirmDialog
      {...dialog}
      destructive={destructive}
      pending={pending}
      hasEdits={hasEdits}
      onConfirm={submit}
      onClose={close}
    >
      {children}
      <FailureAlert failures={failures} />
    </ConfirmDialog>
  );
}
