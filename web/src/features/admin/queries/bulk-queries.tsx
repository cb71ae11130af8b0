import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/urls';
import { useAddressParams } from '../../../lib/use-address-params';
import { EmptyState } from '../../../ui/empty-state';
import { QueryBuilder, type ChangeQuery } from './query-builder';
import { readQuery, writeQuery } from './query-state';
import { Results } from './results';
import { SavedQueries } from './saved-queries';

/** The address holds the whole query, so that a link to it is the query. */
export function BulkQueries(): ReactNode {
  const { t } = useTranslation('queries');
  const [params, setParams] = useAddressParams();
  // A saved query gets new fields, since one may hold text that never reached the address.
  const [openings, setOpenings] = useState(0);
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
    setOpenings(openings + 1);
  }

  const change: ChangeQuery = (changesTo) => {
    // The address is ahead of `params` while an earlier change is still being drawn.
    const latest = readQuery(new URLSearchParams(window.location.search)) ?? query;
    setParams(writeQuery({ ...latest, ...changesTo(latest) }), { replace: true });
  };

  return (
    <>
      <SavedQueries parameters={writeQuery(query)} onOpen={openSaved} />
      <QueryBuilder key={openings} query={query} change={change} />
      <Results query={query} change={change} />
    </>
  );
}
