import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fromThrown } from '../../lib/actions/failures';
import { LoadError } from './load-error';
import { Loading } from './loading';

interface QueryPlaceholderProps {
  query: { error?: unknown; refetch: () => Promise<unknown> };
  label?: string;
  /** Wraps the reason for a failure in a sentence that suits the screen. */
  describeFailure?: (reason: string) => string;
}

/** Shows a loading indicator or an error until a query has data. */
export function QueryPlaceholder({
  query,
  label,
  describeFailure,
}: QueryPlaceholderProps): ReactNode {
  const { t } = useTranslation('admin');
  const { t: translateFailure } = useTranslation(['errors', 'common']);
  if (!query.error) return <Loading label={label ?? t('loading')} />;
  const reason = fromThrown(translateFailure, query.error).text;
  return (
    <LoadError
      title={describeFailure?.(reason) ?? t('loadFailed', { reason })}
      retry={() => query.refetch()}
    />
  );
}
