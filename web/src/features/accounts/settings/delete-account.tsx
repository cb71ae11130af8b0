import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { leaveAfterSignOut } from '../../../lib/viewer/page-user';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { CurrentPasswordDialog, type AccountDialogProps } from './current-password-dialog';
import {
  useAccountDeletionPreviewQuery,
  useDeleteAccountMutation,
  type AccountFragment,
} from './settings.generated';

export function DeleteAccount({ account }: { account: AccountFragment }): ReactNode {
  const { t } = useTranslation('settings');
  const [isAsking, setAsking] = useState(false);
  const leave = (): void => leaveAfterSignOut(urls.home);

  return (
    <TitledPanel
      title={t('deletion.title')}
      lead={t('deletion.lead')}
      action={
        <Button variant="outlined" color="error" onClick={() => setAsking(true)}>
          {t('deletion.action')}
        </Button>
      }
    >
      {isAsking && (
        <DeleteAccountDialog account={account} onDone={leave} onClose={() => setAsking(false)} />
      )}
    </TitledPanel>
  );
}

function DeleteAccountDialog(props: AccountDialogProps): ReactNode {
  const { t } = useTranslation('settings');
  const form = useForm({ defaultValues: { currentPassword: '' } });
  const [deleteAccount] = useDeleteAccountMutation();
  const { data, error, refetch } = useAccountDeletionPreviewQuery({ fetchPolicy: 'no-cache' });
  const { charactersDeleted = 0, sessionsCancelled = 0 } = data?.accountDeletionPreview ?? {};

  return (
    <CurrentPasswordDialog
      {...props}
      form={form}
      title={t('deletion.confirmTitle')}
      confirmLabel={t('deletion.action')}
      destructive
      save={(input) => deleteAccount({ variables: { input } })}
    >
      {error && <QueryPlaceholder query={{ error, refetch }} />}
      <Box component="ul" aria-live="polite" sx={{ m: 0, mb: 1, pl: 2.5, display: 'grid', gap: 1 }}>
        {charactersDeleted > 0 && <li>{t('deletion.characters', { count: charactersDeleted })}</li>}
        {sessionsCancelled > 0 && <li>{t('deletion.cancelled', { count: sessionsCancelled })}</li>}
        <li>{t('deletion.always')}</li>
      </Box>
    </CurrentPasswordDialog>
  );
}
