import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from './empty-state';

interface LoadErrorProps {
  title: string;
  /** A rejection is ignored: the query that it refetches shows its own error. */
  retry: () => Promise<unknown>;
}

export function LoadError({ title, retry }: LoadErrorProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div role="alert">
      <EmptyState emblem="floating-ghost" title={title} text={t('failure.loadHint')}>
        <Button variant="outlined" onClick={() => void retry().catch(() => undefined)}>
          {t('actions.tryAgain')}
        </Button>
      </EmptyState>
    </div>
  );
}
