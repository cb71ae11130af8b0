import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { PageActions } from '../../lib/actions/page-actions';
import type { Owner } from '../../lib/session-or-campaign';
import { FormDialog } from '../../ui/forms/form-dialog';
import { FormField } from '../../ui/forms/form-field';
import { TitledPanel } from '../../ui/layout/titled-panel';
import { useSetDiscordWebhookMutation, type DiscordOfSessionFragment } from './discord.generated';

interface DiscordPanelProps {
  owner: Owner;
  webhook: Pick<DiscordOfSessionFragment, 'discordWebhook' | 'discordRefusal'>;
  actions: PageActions;
}

export function DiscordPanel({ owner, webhook, actions }: DiscordPanelProps): ReactNode {
  const { t } = useTranslation('hosting');
  const [setWebhook] = useSetDiscordWebhookMutation();
  const form = useForm({ defaultValues: { url: '' }, shouldUnregister: true });
  const [isAsking, setAsking] = useState(false);
  const { discordWebhook, discordRefusal } = webhook;
  const lead = owner.campaignId ? 'discord.campaignLead' : 'discord.lead';
  const isWorking = discordWebhook === 'WORKING';
  const disconnect = (): void =>
    void actions.change(() => setWebhook({ variables: { ...owner, url: null } }));

  return (
    <TitledPanel
      title={t('discord.title')}
      lead={t(isWorking ? 'discord.connected' : lead)}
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
          {t('discord.broken')} {discordRefusal && t('discord.reason', { reason: discordRefusal })}
        </Alert>
      )}
      {isAsking && (
        <FormDialog
          form={form}
          title={t('discord.title')}
          confirmLabel={t('discord.connect')}
          save={({ url }) => setWebhook({ variables: { ...owner, url } })}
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
