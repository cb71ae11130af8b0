import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { Row } from '../../../ui/layout/layout';
import type { CampaignProps } from '../campaign-props';

export function AddDateButtons({ campaign }: Pick<CampaignProps, 'campaign'>): ReactNode {
  const { t } = useTranslation(['campaigns', 'sessions']);
  if (!campaign.viewerCanHost || campaign.isEnded) return null;
  return (
    <Row sx={{ justifyContent: 'inherit' }}>
      <Button variant="contained" href={urls.askCampaign(campaign.id)}>
        {t('sessions:poll.ask')}
      </Button>
      <Button variant="outlined" href={urls.addSession(campaign.id)}>
        {t('dates.add')}
      </Button>
    </Row>
  );
}
