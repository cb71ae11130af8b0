import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SIGN_IN_DAYS } from '../../../../rules/limits';
import { LongRead } from '../../ui/layout/long-read';
import { Page } from '../../ui/layout/page';
import { Prose } from '../../ui/layout/prose';

const TOPICS = ['stored', 'visible', 'browser', 'sent', 'rights'] as const;
const NUMBERS = { idleDays: SIGN_IN_DAYS.idle, absoluteDays: SIGN_IN_DAYS.absolute };

export default function PrivacyPage(): ReactNode {
  const { t } = useTranslation('legal');
  const chapters = TOPICS.map((id) => ({
    id,
    title: t(`privacy.${id}.title`),
    content: <Prose text={t(`privacy.${id}.text`, NUMBERS)} />,
  }));
  return (
    <Page title={t('privacy.title')} lead={t('privacy.lead')}>
      <LongRead chapters={chapters} />
    </Page>
  );
}
