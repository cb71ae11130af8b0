import Button from '@mui/material/Button';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fromThrown } from '../../lib/actions/failures';
import { reconnections } from '../../lib/offline/connection';
import { EmptyState } from './empty-state';
import { Loading } from './loading';

export interface QueryPlaceholderProps {
  query: { error?: unknown; refetch: () => Promise<unknown> };
  /** This is shown while the query loads. */
  label?: string;
  /** This heads a failure. The reason follows it. */
  failedTitle?: string;
  /** Use this in place of `failedTitle` to put the reason inside the heading. */
  describeFailure?: (reason: string) => string;
}

/** Stands in for a query's data: it shows that the query is loading, or why it failed. */
export function QueryPlaceholder(props: QueryPlaceholderProps): ReactNode {
  return props.query.error ? <LoadError {...props} /> : <Loading label={props.label} />;
}

function LoadError({ query, failedTitle, describeFailure }: QueryPlaceholderProps): ReactNode {
  // Without a connection the texts of refusals cannot load, and this must not wait for them.
  const { t } = useTranslation(['errors', 'common'], { useSuspense: false });
  const { code, text: reason } = fromThrown(t, query.error);
  const title = failedTitle ?? describeFailure?.(reason) ?? t('common:failure.load', { reason });
  const hint = code === 'NETWORK' ? t('common:failure.loadHint') : reason;
  // A rejection is ignored, because the query then shows its new error.
  const retry = (): void => void query.refetch().catch(() => undefined);
  useEffect(() => {
    if (code !== 'NETWORK') return undefined;
    const waiting = reconnections.subscribe(retry);
    return () => waiting.unsubscribe();
  });
  return (
    <div role="alert">
      <EmptyState emblem="floating-ghost" title={title} text={failedTitle ? hint : ''}>
        <Button variant="outlined" onClick={retry}>
          {t('common:actions.tryAgain')}
        </Button>
      </EmptyState>
    </div>
  );
}
