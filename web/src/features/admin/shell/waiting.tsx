import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fromThrown } from '../../../lib/failures';
import { LoadError } from '../../../ui/load-error';
import { Loading } from '../../../ui/loading';

interface WaitingProps {
  query: { error?: unknown; refetch: () => Promise<unknown> };
  label?: string;
  /** Puts the reason for a failure into a sentence of the screen's own. */
  phrase?: (reason: string) => string;
}

/** What stands in for a query's data while there is none. */
export function Waiting({ query, label, phrase }: WaitingProps): ReactNode {
  const { t } = useTranslation('admin');
  const { t: translateFailure } = useTranslation(['errors', 'common']);
  if (!query.error) return <Loading label={label ?? t('loading')} />;
  const reason = fromThrown(translateFailure, query.error).text;
  return (
    <LoadError
      title={phrase?.(reason) ?? t('loadFailed', { reason })}
      retry={() => query.refetch()}
    />
  );
}
