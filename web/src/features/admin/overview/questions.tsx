import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { READY_QUESTION_NAMES, READY_QUESTIONS } from '../../../../../rules/ready-questions';
import { urls } from '../../../lib/navigation/urls';
import { CardGrid } from '../../../ui/layout/layout';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { linkToQuery } from '../queries/links';

const QUESTION = { justifyContent: 'start', textAlign: 'start', lineHeight: 1.3 };

export function Questions(): ReactNode {
  const { t } = useTranslation(['queries', 'club']);
  return (
    <TitledPanel
      title={t('club:questions')}
      action={
        <Button variant="contained" href={urls.admin.report}>
          {t('club:report.title')}
        </Button>
      }
    >
      <CardGrid min={320} gap={1}>
        {READY_QUESTION_NAMES.map((name) => (
          <Button
            key={name}
            variant="outlined"
            href={linkToQuery(READY_QUESTIONS[name])}
            sx={QUESTION}
          >
            {t(`question.${name}`)}
          </Button>
        ))}
      </CardGrid>
    </TitledPanel>
  );
}
