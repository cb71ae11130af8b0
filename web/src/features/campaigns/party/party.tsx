import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import type { CampaignProps } from '../campaign-props';
import { Purse } from '../purse/purse';
import { Members } from './members';
import { Milestone } from './milestone';

export function Party({
  invitations,
  ...props
}: CampaignProps & { invitations: ReactNode }): ReactNode {
  const { campaign } = props;
  const isHosting = campaign.viewerCanHost && !campaign.isEnded;
  return (
    <Stack spacing={3}>
      <Members {...props} />
      {isHosting && campaign.levelling === 'MILESTONE' && <Milestone {...props} />}
      {isHosting && invitations}
      {campaign.viewerRole && <Purse {...props} />}
    </Stack>
  );
}
