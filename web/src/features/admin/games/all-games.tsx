import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FETCH_ON_OPEN } from '../../../lib/api/fetch-on-open';
import { COUNT_UP_TO } from '../../../lib/counts';
import { useListFilters } from '../../../lib/navigation/use-list-filters';
import { Listing } from '../../../ui/feedback/listing';
import { MatchCount } from '../../../ui/feedback/match-count';
import { FilterField } from '../../../ui/filters/filter-field';
import { FilterSelect } from '../../../ui/filters/filter-select';
import { FilteredResults } from '../../../ui/filters/filtered-results';
import { CardGrid } from '../../../ui/layout/layout';
import { Hint } from '../../../ui/layout/master-detail';
import { ShowMore } from '../../../ui/layout/show-more';
import { GameCard } from './game-card';
import { useManagedGamesQuery } from './games.generated';

const STATUSES = ['ACTIVE', 'PENDING', 'COMPLETED', 'SCHEDULED', 'CONFIRMED', 'CANCELLED'] as const;
const PRIVACIES = ['public', 'private'] as const;

export function AllGames(): ReactNode {
  const { t } = useTranslation(['admin', 'sessions']);
  const { read, write } = useListFilters();
  const search = read('q');
  const status = STATUSES.find((known) => known === read('status'));
  const privacy = PRIVACIES.find((known) => known === read('privacy'));

  const filter = { search, status, isPublic: privacy && privacy === 'public' };
  const query = useManagedGamesQuery({
    ...FETCH_ON_OPEN,
    variables: { filter, countUpTo: COUNT_UP_TO },
  });
  const games = query.error ? null : (query.data ?? query.previousData)?.gameSessions;

  return (
    <>
      <Box
        role="search"
        sx={{ display: 'grid', gap: 2, gridTemplateColumns: { sm: '2.5fr 1fr 1fr' } }}
      >
        <FilterField
          label={t('search')}
          placeholder={t('games.searchHint')}
          value={search}
          onApply={(text) => write('q', text)}
        />
        <FilterSelect
          label={t('games.status')}
          value={read('status')}
          options={[
            { value: '', label: t('games.allStatus') },
            ...STATUSES.map((value) => ({ value, label: t(`sessions:status.${value}`) })),
          ]}
          onChoose={(value) => write('status', value)}
        />
        <FilterSelect
          label={t('games.privacy')}
          value={read('privacy')}
          options={[
            { value: '', label: t('games.allPrivacy') },
            ...PRIVACIES.map((value) => ({ value, label: t(`sessions:${value}`) })),
          ]}
          onChoose={(value) => write('privacy', value)}
        />
      </Box>
      <FilteredResults isStale={Boolean(games) && !query.data}>
        {games && (
          <Typography role="status" color="textSecondary">
            <MatchCount
              total={games.totalCount}
              describe={(count) => t('sessions:find.count', { count })}
            />
          </Typography>
        )}
        <Listing
          query={query}
          rows={games?.nodes}
          label={t('games.loading')}
          empty={<Hint>{t(search || status || privacy ? 'games.noMatch' : 'games.none')}</Hint>}
        >
          {(rows) => (
            <CardGrid min={340}>
              {rows.map((game) => (
                <GameCard key={game.id} game={game} />
              ))}
            </CardGrid>
          )}
        </Listing>
        {games && (
          <ShowMore pageInfo={games.pageInfo} loading={query.loading} fetchMore={query.fetchMore} />
        )}
      </FilteredResults>
    </>
  );
}
