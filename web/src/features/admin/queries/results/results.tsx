import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { QueryState } from '../../../../../../rules/query-state';
import { Loading } from '../../../../ui/feedback/loading';
import { QueryPlaceholder } from '../../../../ui/feedback/query-placeholder';
import { useFilterStatus } from '../../../../ui/filters/filter-status';
import { FilteredResults } from '../../../../ui/filters/filtered-results';
import { Row, SpreadRow } from '../../../../ui/layout/layout';
import type { ChangeQuery } from '../builder/query-builder';
import { ExportButtons } from '../export-buttons';
import { Summary } from '../summary/summary';
import { BulkActionBar } from './bulk-action-bar';
import { ResultsGrid } from './results-grid';
import { PAGE_SIZE, useRows } from './use-rows';

interface ResultsProps {
  query: QueryState;
  change: ChangeQuery;
}

/**
 * Remounts the results for each filter. Otherwise a bulk action could pair one filter's count with
 * another's rows while the new filter is rendering.
 */
export function Results({ query, change }: ResultsProps): ReactNode {
  if (useFilterStatus() === 'waiting') return <Loading />;
  return (
    <FilteredResults>
      {query.groupBy.length > 0 ? (
        <Summary query={query} />
      ) : (
        <FilterResults
          key={JSON.stringify([query.subject, query.filter])}
          query={query}
          change={change}
        />
      )}
    </FilteredResults>
  );
}

function FilterResults({ query, change }: ResultsProps): ReactNode {
  const { t } = useTranslation('queries');
  const rows = useRows(query);
  const [selectedIds, setSelectedIds] = useState<string[]>([]);
  const selection = { ids: selectedIds, set: setSelectedIds };

  const { page, pageIndex, loading, next, previous } = rows;
  if (!page || rows.error) return <QueryPlaceholder query={rows} />;
  const { subject } = query;

  return (
    <>
      <SpreadRow>
        <Typography variant="h3" component="h2" aria-live="polite">
          {t('count', { count: page.totalCount })}
        </Typography>
        <ExportButtons query={query} />
      </SpreadRow>
      {subject !== 'characters' && (
        <BulkActionBar
          subject={subject}
          filter={query.filter}
          matchCount={loading ? undefined : page.totalCount}
          selectedIds={selection.ids}
          clearSelection={() => selection.set([])}
          reload={rows.refetch}
        />
      )}
      <ResultsGrid
        query={query}
        change={change}
        rows={page.nodes}
        loading={loading}
        selection={subject === 'characters' ? undefined : selection}
      />
      {(page.totalCount > PAGE_SIZE || previous) && (
        <Row sx={{ justifyContent: 'center' }}>
          <Button size="small" disabled={!previous} onClick={previous}>
            {t('previous')}
          </Button>
          <Typography role="status">
            {t('page', {
              page: pageIndex + 1,
              pages: Math.max(pageIndex + 1, Math.ceil(page.totalCount / PAGE_SIZE)),
            })}
          </Typography>
          <Button size="small" disabled={!next} onClick={next}>
            {t('next')}
          </Button>
        </Row>
      )}
    </>
  );
}
