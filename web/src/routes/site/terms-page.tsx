import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LongRead } from '../../ui/layout/long-read';
import { Page } from '../../ui/layout/page';
import { Prose } from '../../ui/layout/prose';

const TOPICS = ['account', 'conduct', 'content', 'meeting', 'service'] as const;

export default function TermsPage(): ReactNode {
  const { t } = useTranslation('legal');
  const chapters = TOPICS.map((id) => ({
    id,
    title: t(`terms.${id}.title`),
    content: <Prose text={t(`terms.${id}.text`)} />,
  }));
  return (
    <Page title={t('terms.title')} lead={t('terms.lead')}>
      <LongRead chapters={chapters} />
    </Page>
  );
}
