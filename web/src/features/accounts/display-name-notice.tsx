import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../rules/limits';
import { useSignedInViewer } from '../../lib/viewer/use-viewer';
import { FormDialog } from '../../ui/forms/form-dialog';
import { FormField } from '../../ui/forms/form-field';
import { useChangeDisplayNameMutation } from './accounts.generated';

/**
 * Shows users their default name before others see it, because it is part of their email address.
 */
export function DisplayNameNotice(): ReactNode {
  const { t } = useTranslation('accounts');
  const { displayName, displayNameConfirmed } = useSignedInViewer();
  // The notice stays open after a change, to show the new name.
  const [isNeeded] = useState(!displayNameConfirmed);
  const [isEditing, setEditing] = useState(false);

  if (!isNeeded) return null;
  return (
    <Alert severity="info" role="status">
      {t('displayName.notice', { name: displayName })}{' '}
      <Button
        size="small"
        color="inherit"
        onClick={() => setEditing(true)}
        sx={{ textDecoration: 'underline', px: 0, minHeight: 24, py: 0, verticalAlign: 'baseline' }}
      >
        {t('displayName.change')}
      </Button>
      {isEditing && (
        <DisplayNameDialog displayName={displayName} onClose={() => setEditing(false)} />
      )}
    </Alert>
  );
}

function DisplayNameDialog({
  displayName,
  onClose,
}: {
  displayName: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('accounts');
  const form = useForm({ defaultValues: { displayName } });
  const [change] = useChangeDisplayNameMutation();
  return (
    <FormDialog
      form={form}
      title={t('displayName.title')}
      confirmLabel={t('displayName.save')}
      save={(variables) => change({ variables })}
      onClose={onClose}
    >
      <FormField
        control={form.control}
        name="displayName"
        label={t('displayName.label')}
        maxLength={MAX_LENGTH.displayName}
        required
        autoFocus
      />
    </FormDialog>
  );
}
