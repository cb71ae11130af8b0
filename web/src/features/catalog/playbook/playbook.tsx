import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classAnchor } from '../../../lib/navigation/urls';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { BackgroundBonuses } from '../../../ui/game/background-bonuses';
import { CardGrid } from '../../../ui/layout/layout';
import { LongRead } from '../../../ui/layout/long-read';
import { Panel } from '../../../ui/layout/panel';
import { ClassEntry } from './class-entry';
import { usePlaybookQuery } from './playbook.generated';

export function Playbook(): ReactNode {
  const { t } = useTranslation('resources');
  const { data, error, refetch } = usePlaybookQuery({ fetchPolicy: 'cache-and-network' });
  if (!data)
    return (
      <QueryPlaceholder
        query={{ error, refetch }}
        failedTitle={t('playbook.loadFailed')}
        label={t('playbook.loading')}
      />
    );

  const classes = data.classes.map((entry) => ({
    id: classAnchor(entry.name),
    title: entry.name,
    content: <ClassEntry entry={entry} />,
  }));
  const backgrounds = (
    <CardGrid min={300}>
      {data.backgrounds.map((background) => (
        <Panel key={background.id} sx={{ gap: 1 }}>
          <Typography variant="h3">{background.name}</Typography>
          <Typography color="textSecondary">{background.description}</Typography>
          <BackgroundBonuses {...background} />
        </Panel>
      ))}
    </CardGrid>
  );
  return (
    <LongRead
      chapters={[
        ...classes,
        { id: 'backgrounds', title: t('playbook.backgrounds'), content: backgrounds },
      ]}
    />
  );
}
