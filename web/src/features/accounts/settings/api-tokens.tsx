import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDate, formatDateTime } from '../../../lib/time/dates';
import { useOpenedAt } from '../../../lib/time/use-opened-at';
import { SecretAlert } from '../../../ui/feedback/secret-alert';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { CreateTokenDialog } from './create-token-dialog';
import {
  SettingsDocument,
  useRevokeApiTokenMutation,
  type AccountFragment,
  type ApiTokenFragment,
} from './settings.generated';

interface ApiTokensProps {
  account: AccountFragment;
  tokens: ApiTokenFragment[];
}

export function ApiTokens({ account, tokens }: ApiTokensProps): ReactNode {
  const { t } = useTranslation('settings');
  const [isCreating, setCreating] = useState(false);
  const [secret, setSecret] = useState<string | null>(null);
  const [revoking, setRevoking] = useState<ApiTokenFragment | null>(null);
  const [revoke] = useRevokeApiTokenMutation({ refetchQueries: [SettingsDocument] });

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
            <RuledItem key={token.id} title={token.name} detail={<TokenFacts token={token} />}>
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
        <CreateTokenDialog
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

function TokenFacts({ token }: { token: ApiTokenFragment }): ReactNode {
  const { t, i18n } = useTranslation('settings');
  const { scopes, expiresAt, lastUsedAt, createdAt } = token;
  const openedAt = useOpenedAt();
  const hasExpired = expiresAt !== null && Date.parse(expiresAt) <= Date.parse(openedAt);
  const date = expiresAt && formatDate(expiresAt, i18n.language);

  return (
    <>
      {scopes.map((scope) => t(`tokens.scope.${scope}`)).join(' · ')}
      <br />
      {date
        ? t(hasExpired ? 'tokens.expired' : 'tokens.expires', { date })
        : t('tokens.neverExpires')}
      <br />
      {lastUsedAt
        ? t('devices.lastUsed', { time: formatDateTime(lastUsedAt, i18n.language) })
        : t('tokens.neverUsed', { date: formatDate(createdAt, i18n.language) })}
    </>
  );
}
