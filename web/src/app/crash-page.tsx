import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../ui/empty-state';
import { Page } from '../ui/page';

/** The usual cause is a page's code failing to load after an upgrade, which a reload mends. */
export function CrashPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('crash.title')} width="sm">
      <EmptyState emblem="floating-ghost" title={t('crash.heading')} text={t('crash.text')}>
        <Button variant="contained" onClick={() => window.location.reload()}>
          {t('crash.reload')}
        </Button>
      </EmptyState>
    </Page>
  );
}
