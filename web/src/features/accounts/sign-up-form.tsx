import { useApolloClient } from '@apollo/client/react';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { showOnFields } from '../../lib/actions/failures';
import { useAction } from '../../lib/actions/use-action';
import { useHasEdits } from '../../lib/forms/use-has-edits';
import { useAppearance } from '../../lib/viewer/use-appearance';
import { FailureAlert } from '../../ui/feedback/failure-alert';
import { Form } from '../../ui/forms/form';
import { FormField } from '../../ui/forms/form-field';
import { useSignUpMutation } from './accounts.generated';
import { NewPasswordFields } from './passwords/new-password-fields';

export function SignUpForm(): ReactNode {
  const { t } = useTranslation('accounts');
  const client = useApolloClient();
  const form = useForm({ defaultValues: { email: '', password: '', confirmation: '' } });
  const { appearance } = useAppearance();
  const [signUp] = useSignUpMutation();
  const { run, pending, failures } = useAction();

  const submit = form.handleSubmit(({ email, password }) =>
    run(() => signUp({ variables: { input: { email, password, ...appearance } } }), {
      onSuccess: () => client.resetStore(),
      onFailure: (found) => showOnFields(form, found),
    }),
  );
  const hasEdits = useHasEdits(form);

  return (
    <Form hasEdits={hasEdits} onSubmit={submit}>
      <FormField
        control={form.control}
        name="email"
        label={t('email')}
        type="email"
        autoComplete="username"
        required
      />
      <NewPasswordFields control={form.control} label={t('password')} />
      <FailureAlert
        failures={failures}
        describeFailure={(reason) => t('signUp.failed', { reason })}
      />
      <Button type="submit" variant="contained" size="large" disabled={pending}>
        {t(pending ? 'signUp.submitting' : 'signUp.submit')}
      </Button>
    </Form>
  );
}
