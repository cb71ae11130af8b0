import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../lib/navigation/urls';
import { Section } from '../../ui/layout/section';
import { ResourceCards } from './resource-cards';

export function ResourcesPanel(): ReactNode {
  const { t } = useTranslation('resources');
  return (
    <Section
      heading={t('title')}
      action={
        <Button href={urls.resources} variant="outlined">
          {t('all')}
        </Button>
      }
    >
      <ResourceCards />
    </Section>
  );
}
