import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CardGrid } from '../../ui/layout/layout';
import { Panel } from '../../ui/layout/panel';
import { Prose } from '../../ui/layout/prose';
import { ConditionList } from './condition-list';
import { RULE_NUMBERS } from './rule-numbers';

const TOPICS = ['d8', 'd6', 'danger', 'harm', 'control', 'levels'] as const;

export function QuickReference(): ReactNode {
  const { t } = useTranslation('rules');
  return (
    <CardGrid min={300}>
      {TOPICS.map((topic) => (
        <Panel key={topic} sx={{ gap: 1 }}>
          <Typography variant="h3">{t(`${topic}.title`)}</Typography>
          <Prose text={t(`reference.${topic}`, RULE_NUMBERS)} />
        </Panel>
      ))}
      <Panel sx={{ gap: 1, gridColumn: '1 / -1', '& > div': { maxWidth: 'none' } }}>
        <Typography variant="h3">{t('conditions.title')}</Typography>
        <ConditionList isRunOn />
      </Panel>
    </CardGrid>
  );
}
