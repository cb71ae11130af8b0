import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { formatDate, formatDateTime } from '../../../lib/dates';
import { ActionDialog } from '../../../ui/action-dialog';
import { FormField } from '../../../ui/form-field';
import { RuledItem, RuledList } from '../../../ui/ruled-list';
import { TitledPanel } from '../../../ui/titled-panel';
import { ConfirmedDialog, type AccountDialogProps } from './confirmed-dialog';
import { SecretAlert } from './secret-alert';
import {
  SettingsDocument,
  useCreateApiTokenMutation,
  useRevokeApiTokenMutation,
  type AccountFragment,
  type ApiTokenFragment,
} from './settings.generated';

interface ApiTokensProps {
  account: AccountFragment;
  tokens: ApiTokenFragment[];
}

export function ApiTokens({ account, tokens }: ApiTokensProps): ReactNode {
  const { t, i18n } = useTranslation('settings');
  const [isCreating, setCreating] = useState(false);
  const [secret, setSecret] = useState<string | null>(null);
  const [revoking, setRevoking] = useState<ApiTokenFragment | null>(null);
  const [revoke] = useRevokeApiTokenMutation({ refetchQueries: [SettingsDocument] });

  const usageOf = ({ lastUsedAt, createdAt }: ApiTokenFragment): string =>
    lastUsedAt
      ? t('devices.lastUsed', { time: formatDateTime(lastUsedAt, i18n.language) })
      : t('tokens.neverUsed', { date: formatDate(createdAt, i18n.language) });

  return (
    <TitledPanel
      title={t('tokens.title')}
      lead={t('tokens.lead')}
      action={
        <Button variant="outlined" onClick={() => setCreating(true)}>
          {t('tokens.create')}
        </Button>
      }
    >
      {secret && (
        <SecretAlert secret={secret} text={t('tokens.shownOnce')} copyLabel={t('tokens.copy')} />
      )}
      {tokens.length > 0 && (
        <RuledList>
          {tokens.map((token) => (
            <RuledItem key={token.id} title={token.name} detail={usageOf(token)}>
              <Button
                size="small"
                color="error"
                aria-label={t('tokens.revokeNamed', { name: token.name })}
                onClick={() => setRevoking(token)}
              >
                {t('tokens.revoke')}
              </Button>
            </RuledItem>
          ))}
        </RuledList>
      )}
      {isCreating && (
        <CreateDialog
          account={account}
          onSecret={setSecret}
          onDone={() => setCreating(false)}
          onClose={() => setCreating(false)}
        />
      )}
      {revoking && (
        <ActionDialog
          title={t('tokens.revokeNamed', { name: revoking.name })}
          confirmLabel={t('tokens.revoke')}
          mutate={() => revoke({ variables: { id: revoking.id } })}
          onSuccess={() => setSecret(null)}
          onClose={() => setRevoking(null)}
        >
          {t('tokens.revokeText')}
        </ActionDialog>
      )}
    </TitledPanel>
  );
}

function CreateDialog({
  onSecret,
  ...props
}: AccountDialogProps & { onSecret: (secret: string | null) => void }): ReactNode {
  const { t } = useTranslation('settings');
  const form = useForm({ defaultValues: { name: '', currentPassword: '' } });
  const [create] = useCreateApiTokenMutation({
    refetchQueries: [SettingsDocument],
    onCompleted: ({ result }) => onSecret(result?.created?.secret ?? null),
  });
  return (
    <ConfirmedDialog
      {...props}
      form={form}
      title={t('tokens.create')}
      confirmLabel={t('tokens.confirm')}
      save={(input) => create({ variables: { input } })}
    >
      <FormField
        control={form.control}
        name="name"
        label={t('tokens.name')}
        required
        autoFocus
        maxLength={MAX_LENGTH.apiTokenName}
      />
    </ConfirmedDialog>
  );
}
