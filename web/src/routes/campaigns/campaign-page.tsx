import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { CampaignLoader } from '../../features/campaigns/campaign-loader';
import { CampaignHome } from '../../features/campaigns/home/campaign-home';
import { invitationsOfCampaign } from '../../features/invitations/invitations-of';
import { InvitationsPanel } from '../../features/invitations/invitations-panel';
import { Board } from '../../features/messages/board';

export default function CampaignPage(): ReactNode {
  // Every tab's strings load with the page, so that a switch never waits for them.
  useTranslation(['campaigns', 'sessions', 'hosting', 'errors']);
  const { id = '' } = useParams();
  return (
    <CampaignLoader key={id} id={id}>
      {(props) => (
        <CampaignHome
          {...props}
          board={<Board owner={{ campaignId: id }} />}
          invitations={
            <InvitationsPanel
              invitations={invitationsOfCampaign(props.campaign)}
              actions={props.actions}
            />
          }
        />
      )}
    </CampaignLoader>
  );
}
