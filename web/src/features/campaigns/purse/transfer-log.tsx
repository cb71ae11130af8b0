import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatShortDate } from '../../../lib/time/dates';
import { Listing } from '../../../ui/feedback/listing';
import { ShowMore } from '../../../ui/layout/show-more';
import { PLAIN_LIST } from '../../../ui/theme/global-styles';
import { FRESH, useRefetch, type CampaignProps } from '../campaign-props';
import { useTransfersQuery, type TransfersQuery } from './purse.generated';

type Transfer = NonNullable<TransfersQuery['campaign']>['transfers']['nodes'][number];

export function TransferLog({ campaign, revision }: CampaignProps): ReactNode {
  const { t, i18n } = useTranslation(['campaigns', 'common', 'sessions']);
  const query = useTransfersQuery({ ...FRESH, variables: { id: campaign.id } });
  useRefetch(revision, query.refetch);
  const log = (query.data ?? query.previousData)?.campaign?.transfers;

  function describe({ amount, itemName, characterName, actorName }: Transfer): string {
    const what = itemName ?? t('common:game.money', { amount: Math.abs(amount) });
    if (characterName)
      return t(amount > 0 ? 'purse.log.gave' : 'purse.log.took', { name: characterName, what });
    const name = actorName ?? t('sessions:formerMember');
    return t(amount > 0 ? 'purse.log.added' : 'purse.log.spent', { name, what });
  }

  return (
    <>
      <Listing
        query={query}
        rows={log?.nodes}
        empty={<Typography color="textSecondary">{t('purse.empty')}</Typography>}
      >
        {(transfers) => (
          <Stack component="ul" aria-label={t('purse.log.title')} spacing={0.5} sx={PLAIN_LIST}>
            {transfers.map((transfer) => (
              <Typography key={transfer.id} component="li" variant="body2" color="textSecondary">
                {[
                  formatShortDate(transfer.createdAt, i18n.language),
                  describe(transfer),
                  transfer.note,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Typography>
            ))}
          </Stack>
        )}
      </Listing>
      {log && (
        <ShowMore pageInfo={log.pageInfo} loading={query.loading} fetchMore={query.fetchMore} />
      )}
    </>
  );
}
