import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SearchForm } from '../../features/game-sessions/search/search-form';
import { readSearch, toFilter } from '../../features/game-sessions/search/search-params';
import { SessionList } from '../../features/game-sessions/search/session-list';
import { urls } from '../../lib/navigation/urls';
import { useListFilters } from '../../lib/navigation/use-list-filters';
import { useOpenedAt } from '../../lib/time/use-opened-at';
import { EmptyState } from '../../ui/feedback/empty-state';
import { FilteredResults } from '../../ui/filters/filtered-results';
import { BackLink } from '../../ui/layout/back-link';
import { Page } from '../../ui/layout/page';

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
