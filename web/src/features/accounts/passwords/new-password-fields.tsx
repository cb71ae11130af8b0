import type { ReactNode } from 'react';
import { useWatch, type Control, type Path } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormField } from '../../../ui/forms/form-field';
import { PasswordField } from './password-field';
import { usePasswordStrength } from './use-password-strength';

export interface NewPassword {
  password: string;
  confirmation: string;
}

interface NewPasswordFieldsProps<Values extends NewPassword> {
  control: Control<Values>;
  label: string;
}

export function NewPasswordFields<Values extends NewPassword>({
  control,
  label,
}: NewPasswordFieldsProps<Values>): ReactNode {
  const { t } = useTranslation('accounts');
  const name = 'password' as Path<Values>;
  const password = String(useWatch({ control, name }));
  const strength = usePasswordStrength(password);
  return (
    <>
      <PasswordField
        control={control}
        name={name}
        label={label}
        autoComplete="new-password"
        helperText={t(`strength.${strength ?? 'hint'}`)}
      />
      <FormField
        control={control}
        name={'confirmation' as Path<Values>}
        label={t('confirmPassword')}
        type="password"
        autoComplete="new-password"
        required
        check={(confirmation) => (confirmation === password ? undefined : t('passwordsDiffer'))}
      />
    </>
  );
}
