import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { preview } from '../../../lib/graphemes';
import { urls } from '../../../lib/navigation/urls';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import type { SessionProps } from '../roster/use-session-actions';
import { useSessionPreviouslyQuery, useShareSessionMutation } from './campaign.generated';

const RECAP_PREVIEW = 400;

/** Ties a session to its campaign: the last recap, and for its hosts whether the members see it. */
export function CampaignPanel({ session, actions }: SessionProps): ReactNode {
  const { t } = useTranslation('sessions');
  const { campaign, isShared } = session;
  const { data } = useSessionPreviouslyQuery({
    variables: { id: campaign?.id ?? '' },
    skip: !campaign,
    fetchPolicy: 'cache-and-network',
  });
  const [share] = useShareSessionMutation({ variables: { id: session.id, isShared: !isShared } });
  if (!campaign) return null;
  const last = data?.campaign?.previously;
  const recap = last && last.scheduledAt < session.scheduledAt ? last.recap : null;

  return (
    <TitledPanel
      title={campaign.name}
      lead={isShared === false ? t('campaign.notShared') : undefined}
      action={
        <Button variant="outlined" href={urls.campaign(campaign.id)}>
          {t('campaign.open')}
        </Button>
      }
    >
      {recap && (
        <Typography sx={{ whiteSpace: 'pre-line' }}>
          <strong>{t('campaign.previously')}</strong> {preview(recap, RECAP_PREVIEW)}
        </Typography>
      )}
      {isShared !== null && (
        <Button
          size="small"
          variant={isShared ? 'text' : 'outlined'}
          disabled={actions.pending}
          onClick={() => void actions.change(share)}
          sx={{ alignSelf: 'start' }}
        >
          {t(isShared ? 'campaign.unshare' : 'campaign.share')}
        </Button>
      )}
    </TitledPanel>
  );
}
