import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { CampaignLoader } from '../../features/campaigns/campaign-loader';
import { CampaignSettings } from '../../features/campaigns/settings/campaign-settings';
import { DiscordPanel } from '../../features/discord/discord-panel';

export default function EditCampaignPage(): ReactNode {
  useTranslation(['campaigns', 'hosting', 'errors']);
  const { id = '' } = useParams();
  return (
    <CampaignLoader key={id} id={id}>
      {(props) => (
        <CampaignSettings
          {...props}
          discord={
            <DiscordPanel
              owner={{ campaignId: id }}
              webhook={props.campaign}
              actions={props.actions}
            />
          }
        />
      )}
    </CampaignLoader>
  );
}
