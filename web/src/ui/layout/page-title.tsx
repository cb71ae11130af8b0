import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function PageTitle({ title }: { title: string }): ReactNode {
  const { t } = useTranslation();
  return <title>{t('pageTitle', { title })}</title>;
}
