import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../feedback/empty-state';
import { useFilterStatus } from './filter-status';

interface FilteredResultsProps {
  /** Pass true while the children still show the previous filter's results. */
  isStale?: boolean;
  children: ReactNode;
}

/**
 * Disables the results until they match every filter on the page. Outdated results stay visible, so
 * that the page does not jump during typing.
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
