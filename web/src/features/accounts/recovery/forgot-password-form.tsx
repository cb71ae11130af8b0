import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { showOnFields } from '../../../lib/actions/failures';
import { useAction } from '../../../lib/actions/use-action';
import { useIsMailOff } from '../../../lib/site/use-mail-off';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { SuccessAlert } from '../../../ui/feedback/success-alert';
import { Form } from '../../../ui/forms/form';
import { FormField } from '../../../ui/forms/form-field';
import { useRequestPasswordResetMutation } from './recovery.generated';

export function ForgotPasswordForm({ returnPath }: { returnPath: string | null }): ReactNode {
  const { t } = useTranslation('accounts');
  const isMailOff = useIsMailOff();
  const form = useForm({ defaultValues: { email: '' } });
  const [request] = useRequestPasswordResetMutation();
  const { run, pending, failures } = useAction();
  const [sentTo, setSentTo] = useState('');

  const submit = form.handleSubmit((variables) => {
    setSentTo('');
    return run(() => request({ variables: { ...variables, returnPath } }), {
      onSuccess: () => setSentTo(variables.email),
      onFailure: (found) => showOnFields(form, found),
    });
  });

  return (
    <Form hasEdits={false} onSubmit={submit}>
      {isMailOff && <Alert severity="info">{t('forgot.mailOff')}</Alert>}
      <FormField
        control={form.control}
        name="email"
        label={t('email')}
        type="email"
        autoComplete="username"
        required
      />
      <FailureAlert failures={failures} />
      <SuccessAlert>
        {sentTo && t(isMailOff ? 'forgot.kept' : 'forgot.sent', { email: sentTo })}
      </SuccessAlert>
      <Button type="submit" variant="contained" size="large" disabled={pending}>
        {t('forgot.submit')}
      </Button>
    </Form>
  );
}
