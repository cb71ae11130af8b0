import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../empty-state';
import { useFilterStatus } from './filter-status';

interface FilteredResultsProps {
  /** True while the children are still an earlier filter's results. */
  isStale?: boolean;
  children: ReactNode;
}

/**
 * Results can be used only while they follow every filter on the page. Those that are about to be
 * replaced stay in place, so that the page does not jump at every letter.
 */
export function FilteredResults({ isStale = false, children }: FilteredResultsProps): ReactNode {
  const { t } = useTranslation();
  const status = useFilterStatus();
  if (status === 'invalid') {
    return (
      <div role="status">
        <EmptyState emblem="old-lantern" title={t('filter.title')} text={t('filter.text')} />
      </div>
    );
  }
  return (
    <Box
      inert={isStale || status === 'waiting'}
      sx={{ display: 'contents', '& > *': { flexShrink: 0 }, '&[inert] > *': { opacity: 0.5 } }}
    >
      {children}
    </Box>
  );
}
