import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../lib/navigation/urls';
import { Listing } from '../../ui/feedback/listing';
import { RuledItem, RuledList } from '../../ui/layout/ruled-list';
import { Section } from '../../ui/layout/section';
import { ShowMore } from '../../ui/layout/show-more';
import { useOwnCampaignsQuery } from './own-campaigns.generated';

/** Lists the viewer's campaigns by name. Their dates are among the session cards. */
export function OwnCampaigns(): ReactNode {
  const { t } = useTranslation('dashboard');
  const query = useOwnCampaignsQuery({
    fetchPolicy: 'cache-and-network',
    nextFetchPolicy: 'cache-first',
  });
  const list = query.data?.campaigns;

  return (
    <Section
      heading={t('campaigns.title')}
      action={
        <Button variant="outlined" href={urls.createCampaign}>
          {t('campaigns.start')}
        </Button>
      }
    >
      <Listing
        query={query}
        rows={list?.nodes}
        empty={<Typography color="textSecondary">{t('campaigns.none')}</Typography>}
      >
        {(campaigns) => (
          <RuledList>
            {campaigns.map(({ id, name, isEnded, viewerRole }) => (
              <RuledItem key={id} title={<Link href={urls.campaign(id)}>{name}</Link>}>
                {viewerRole !== 'MEMBER' && <Chip color="primary" label={t('campaigns.hosting')} />}
                {isEnded && <Chip label={t('campaigns.ended')} />}
              </RuledItem>
            ))}
          </RuledList>
        )}
      </Listing>
      {list && (
        <ShowMore pageInfo={list.pageInfo} loading={query.loading} fetchMore={query.fetchMore} />
      )}
    </Section>
  );
}
