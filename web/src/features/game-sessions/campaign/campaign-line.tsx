import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import type { InCampaignFragment } from '../session.generated';

/** Names a session's campaign and its number in it, as in "Patience Gap · 2 of 8". */
export function CampaignLine({
  session: { campaign, placeInCampaign },
}: {
  session: InCampaignFragment;
}): ReactNode {
  const { t } = useTranslation('sessions');
  if (!campaign) return null;
  return (
    <Typography variant="body2" color="textSecondary">
      {/* It lies above the link that covers a whole card. */}
      <Link href={urls.campaign(campaign.id)} sx={{ position: 'relative', zIndex: 1 }}>
        {campaign.name}
      </Link>
      {placeInCampaign &&
        ` · ${t('campaign.place', { number: placeInCampaign.number, total: placeInCampaign.count })}`}
    </Typography>
  );
}
