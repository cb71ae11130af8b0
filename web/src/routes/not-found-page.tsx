import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../lib/navigation/urls';
import { EmptyState } from '../ui/feedback/empty-state';
import { Page } from '../ui/layout/page';

export default function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('notFound.title')} width="sm">
      <meta name="robots" content="noindex" />
      <EmptyState emblem="floating-ghost" title={t('notFound.heading')} text={t('notFound.text')}>
        <Button href={urls.home} variant="contained">
          {t('notFound.home')}
        </Button>
      </EmptyState>
    </Page>
  );
}
