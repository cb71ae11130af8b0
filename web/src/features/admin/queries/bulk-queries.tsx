import Button from '@mui/material/Button';
import { startTransition, useOptimistic, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams, type NavigateOptions } from 'react-router-dom';
import { urls } from '../../../lib/urls';
import { EmptyState } from '../../../ui/empty-state';
import { QueryBuilder, type ChangeQuery } from './query-builder';
import { readQuery, writeQuery } from './query-state';
import { Results } from './results';
import { SavedQueries } from './saved-queries';

/** The address holds the whole query, so that a link to it is the query. */
export function BulkQueries(): ReactNode {
  const { t } = useTranslation('queries');
  const [routedParams, setParams] = useSearchParams();
  const [params, showParams] = useOptimistic(routedParams);
  const query = readQuery(params);
  if (!query) {
    return (
      <EmptyState emblem="floating-ghost" title={t('damaged.title')} text={t('damaged.text')}>
        <Button variant="outlined" href={urls.admin.query}>
          {t('saved.new')}
        </Button>
      </EmptyState>
    );
  }

  /** The router draws at its leisure, and until then the old query's actions would stay usable. */
  function open(parameters: string, options?: NavigateOptions): void {
    startTransition(() => {
      showParams(new URLSearchParams(parameters));
      setParams(parameters, options);
    });
  }

  const change: ChangeQuery = (changesTo) => {
    // The address is ahead of `params` while an earlier change is still being drawn.
    const latest = readQuery(new URLSearchParams(window.location.search)) ?? query;
    open(writeQuery({ ...latest, ...changesTo(latest) }), { replace: true });
  };

  return (
    <>
      <SavedQueries parameters={writeQuery(query)} onOpen={open} />
      <QueryBuilder query={query} change={change} />
      <Results query={query} change={change} />
    </>
  );
}
