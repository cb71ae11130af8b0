import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { writeQuery } from '../../../../../../rules/query-state';
import { urls } from '../../../../lib/navigation/urls';
import { useUrlParams } from '../../../../lib/navigation/use-url-params';
import { EmptyState } from '../../../../ui/feedback/empty-state';
import { QueryBuilder, type ChangeQuery } from '../builder/query-builder';
import { readQuery } from '../read-query';
import { Results } from '../results/results';
import { SavedQueries } from '../saved/saved-queries';

/** The URL holds the whole query, so a link is enough to share it. */
export function BulkQueries(): ReactNode {
  const { t } = useTranslation('queries');
  const [params, setParams] = useUrlParams();
  // Opening a saved query remounts the fields, which may hold text that never reached the URL.
  const [openCount, setOpenCount] = useState(0);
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

  function openSaved(parameters: string): void {
    setParams(parameters);
    setOpenCount(openCount + 1);
  }

  const change: ChangeQuery = (changesTo) => {
    // The URL is read directly, because `params` lags while an earlier change is rendering.
    const latest = readQuery(new URLSearchParams(window.location.search)) ?? query;
    setParams(writeQuery({ ...latest, ...changesTo(latest) }), { replace: true });
  };

  return (
    <>
      <SavedQueries parameters={writeQuery(query)} onOpen={openSaved} />
      <QueryBuilder key={openCount} query={query} change={change} />
      <Results query={query} change={change} />
    </>
  );
}
