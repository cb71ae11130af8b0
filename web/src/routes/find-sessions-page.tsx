import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SearchForm } from '../features/game-sessions/lists/search-form';
import { readSearch, toFilter } from '../features/game-sessions/lists/search-params';
import { SessionList } from '../features/game-sessions/lists/session-list';
import { urls } from '../lib/urls';
import { useListFilters } from '../lib/use-list-filters';
import { useOpenedAt } from '../lib/use-opened-at';
import { BackLink } from '../ui/back-link';
import { EmptyState } from '../ui/empty-state';
import { FilteredResults } from '../ui/filters/filtered-results';
import { Page } from '../ui/page';

export default function FindSessionsPage(): ReactNode {
  const { t } = useTranslation('sessions');
  const filters = useListFilters();
  const filter = toFilter(readSearch(filters.params), useOpenedAt());

  return (
    <Page
      title={t('find.title')}
      lead={t('find.lead')}
      before={<BackLink href={urls.dashboard('sessions')}>{t('backToSessions')}</BackLink>}
      action={
        <Button href={urls.createSession} variant="outlined">
          {t('create')}
        </Button>
      }
    >
      <SearchForm filters={filters} />
      <FilteredResults>
        <SessionList
          variables={{ filter, order: 'SOONEST_FIRST', first: 12 }}
          showsCount
          empty={
            <EmptyState
              emblem="old-lantern"
              title={t('find.emptyTitle')}
              text={t('find.emptyText')}
            />
          }
        />
      </FilteredResults>
    </Page>
  );
}
