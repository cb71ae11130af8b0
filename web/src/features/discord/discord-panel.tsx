import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { PageActions } from '../../lib/actions/page-actions';
import { FormDialog } from '../../ui/forms/form-dialog';
import { FormField } from '../../ui/forms/form-field';
import { TitledPanel } from '../../ui/layout/titled-panel';
import { useSetDiscordWebhookMutation, type DiscordOfSessionFragment } from './discord.generated';

interface DiscordPanelProps {
  session: DiscordOfSessionFragment;
  actions: PageActions;
}

export function DiscordPanel({ session, actions }: DiscordPanelProps): ReactNode {
  const { t } = useTranslation('hosting');
  const [setWebhook] = useSetDiscordWebhookMutation();
  const form = useForm({ defaultValues: { url: '' }, shouldUnregister: true });
  const [isAsking, setAsking] = useState(false);
  const { id, discordWebhook } = session;
  const isWorking = discordWebhook === 'WORKING';
  const disconnect = (): void =>
    void actions.change(() => setWebhook({ variables: { id, url: null } }));

  return (
    <TitledPanel
      title={t('discord.title')}
      lead={t(isWorking ? 'discord.connected' : 'discord.lead')}
      action={
        <Button
          size="small"
          variant="outlined"
          disabled={actions.pending}
          onClick={isWorking ? disconnect : () => setAsking(true)}
        >
          {t(isWorking ? 'discord.disconnect' : 'discord.connect')}
        </Button>
      }
    >
      {discordWebhook === 'BROKEN' && (
        <Alert severity="warning">
          {t('discord.broken')}{' '}
          {session.discordRefusal && t('discord.reason', { reason: session.discordRefusal })}
        </Alert>
      )}
      {isAsking && (
        <FormDialog
          form={form}
          title={t('discord.title')}
          confirmLabel={t('discord.connect')}
          save={({ url }) => setWebhook({ variables: { id, url } })}
          onSuccess={actions.resync}
          onClose={() => setAsking(false)}
        >
          {t('discord.text')}
          <FormField
            control={form.control}
            name="url"
            type="url"
            autoComplete="off"
            label={t('discord.address')}
            required
            autoFocus
          />
        </FormDialog>
      )}
    </TitledPanel>
  );
}
