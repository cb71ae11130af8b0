import type { ReactNode } from 'react';
import type { Path, UseFormReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { showOnFields } from '../../../lib/actions/failures';
import { useAction, type Mutate, type Payload } from '../../../lib/actions/use-action';
import { useHasEdits } from '../../../lib/forms/use-has-edits';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { ConfirmDialog } from '../../../ui/forms/confirm-dialog';
import { PasswordField } from '../passwords/password-field';
import type { AccountFragment } from './settings.generated';

export interface AccountDialogProps {
  account: AccountFragment;
  onDone: () => void;
  onClose: () => void;
}

interface CurrentPasswordDialogProps<
  Values extends { currentPassword: string },
> extends AccountDialogProps {
  form: UseFormReturn<Values>;
  title: string;
  confirmLabel?: string;
  destructive?: boolean;
  save: (values: Values) => ReturnType<Mutate<Payload>>;
  children: ReactNode;
}

/** Asks for the current password, if the account has one, before changing the account. */
export function CurrentPasswordDialog<Values extends { currentPassword: string }>(
  props: CurrentPasswordDialogProps<Values>,
): ReactNode {
  const {
    account,
    form,
    title,
    confirmLabel = title,
    destructive = false,
    save,
    onDone,
    onClose,
    children,
  } = props;
  const { t } = useTranslation('settings');
  const { run, pending, failures } = useAction();
  const hasEdits = useHasEdits(form);
  const submit = form.handleSubmit((values) =>
    run(() => save(values), { onSuccess: onDone, onFailure: (found) => showOnFields(form, found) }),
  );

  return (
    <ConfirmDialog
      title={title}
      confirmLabel={confirmLabel}
      destructive={destructive}
      pending={pending}
      hasEdits={hasEdits}
      onConfirm={submit}
      onClose={onClose}
    >
      {children}
      {account.hasPassword && (
        <PasswordField
          control={form.control}
          name={'currentPassword' as Path<Values>}
          label={t('currentPassword')}
        />
      )}
      <FailureAlert failures={failures} />
    </ConfirmDialog>
  );
}
