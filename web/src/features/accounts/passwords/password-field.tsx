import Visibility from '@mui/icons-material/VisibilityOutlined';
import VisibilityOff from '@mui/icons-material/VisibilityOffOutlined';
import IconButton from '@mui/material/IconButton';
import { useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormField, type FormFieldProps } from '../../../ui/forms/form-field';

export function PasswordField<Values extends FieldValues>(
  props: FormFieldProps<Values>,
): ReactNode {
  const { t } = useTranslation('accounts');
  const [isShown, setShown] = useState(false);
  const endAdornment = (
    <IconButton
      edge="end"
      aria-label={t(isShown ? 'hidePassword' : 'showPassword')}
      onClick={() => setShown(!isShown)}
    >
      {isShown ? <VisibilityOff /> : <Visibility />}
    </IconButton>
  );
  return (
    <FormField
      required
      autoComplete="current-password"
      {...props}
      type={isShown ? 'text' : 'password'}
      slotProps={{
        input: { endAdornment },
        htmlInput: { spellCheck: false, autoCapitalize: 'none' },
      }}
    />
  );
}
