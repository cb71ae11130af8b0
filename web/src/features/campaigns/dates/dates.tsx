import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Listing } from '../../../ui/feedback/listing';
import { PollLinks } from '../../../ui/game/poll-links';
import { Section } from '../../../ui/layout/section';
import { ShowMore } from '../../../ui/layout/show-more';
import { FRESH, useRefetch, type CampaignProps } from '../campaign-props';
import { useCampaignDatesQuery } from '../campaigns.generated';
import { AddDateButtons } from './add-date-buttons';
import { DateCard } from './date-card';

export function Dates(props: CampaignProps): ReactNode {
  const { campaign } = props;
  return (
    <Stack spacing={3}>
      <AddDateButtons campaign={campaign} />
      <PollLinks polls={campaign.polls} />
      <DateList {...props} isFinished={false} />
      <DateList {...props} isFinished />
    </Stack>
  );
}

function DateList({ isFinished, ...props }: CampaignProps & { isFinished: boolean }): ReactNode {
  const { t } = useTranslation('campaigns');
  const filter = { campaignId: props.campaign.id, isFinished };
  const query = useCampaignDatesQuery({
    ...FRESH,
    variables: { filter, order: isFinished ? 'LATEST_FIRST' : 'SOONEST_FIRST' },
  });
  useRefetch(props.revision, query.refetch);
  const list = (query.data ?? query.previousData)?.gameSessions;

  return (
    <Section heading={t(isFinished ? 'dates.past' : 'dates.ahead')}>
      <Listing
        query={query}
        rows={list?.nodes}
        empty={
          <Typography color="textSecondary">
            {t(isFinished ? 'dates.nonePast' : 'dates.none')}
          </Typography>
        }
      >
        {(sessions) =>
          sessions.map((session) => <DateCard key={session.id} {...props} session={session} />)
        }
      </Listing>
      {list && (
        <ShowMore pageInfo={list.pageInfo} loading={query.loading} fetchMore={query.fetchMore} />
      )}
    </Section>
  );
}
