import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { SuccessAlert } from '../../../ui/feedback/success-alert';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { NewPasswordFields } from '../passwords/new-password-fields';
import { CurrentPasswordDialog, type AccountDialogProps } from './current-password-dialog';
import {
  SettingsDocument,
  useChangePasswordMutation,
  type AccountFragment,
} from './settings.generated';

export function PasswordSettings({ account }: { account: AccountFragment }): ReactNode {
  const { t } = useTranslation('settings');
  const [state, setState] = useState<'idle' | 'changing' | 'changed'>('idle');
  const label = t(account.hasPassword ? 'password.change' : 'password.add');
  return (
    <TitledPanel
      title={t('password.title')}
      lead={t(account.hasPassword ? 'password.lead' : 'password.none')}
      action={
        <Button variant="outlined" onClick={() => setState('changing')}>
          {label}
        </Button>
      }
    >
      <SuccessAlert>{state === 'changed' && t('password.changed')}</SuccessAlert>
      {state === 'changing' && (
        <ChangePasswordDialog
          title={label}
          account={account}
          onDone={() => setState('changed')}
          onClose={() => setState('idle')}
        />
      )}
    </TitledPanel>
  );
}

function ChangePasswordDialog(props: AccountDialogProps & { title: string }): ReactNode {
  const { t } = useTranslation('settings');
  const form = useForm({ defaultValues: { password: '', confirmation: '', currentPassword: '' } });
  const [changePassword] = useChangePasswordMutation({ refetchQueries: [SettingsDocument] });
  return (
    <CurrentPasswordDialog
      {...props}
      form={form}
      save={({ password, currentPassword }) =>
        changePassword({ variables: { input: { password, currentPassword } } })
      }
    >
      <NewPasswordFields control={form.control} label={t('password.new')} />
    </CurrentPasswordDialog>
  );
}
