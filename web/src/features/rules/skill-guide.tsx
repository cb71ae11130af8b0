import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { STAT_NAMES } from '../../../../rules/sheet/stats';
import { QueryPlaceholder } from '../../ui/feedback/query-placeholder';
import { AbilityText } from '../../ui/game/ability-text';
import { CardGrid } from '../../ui/layout/layout';
import { Panel } from '../../ui/layout/panel';
import { useSkillsByStatQuery } from './skills.generated';

/** Lists the skills under their stats. With `brief`, the descriptions are left out. */
export function SkillGuide({ brief }: { brief?: boolean }): ReactNode {
  const { t } = useTranslation(['rules', 'common']);
  const { data, error, refetch } = useSkillsByStatQuery();
  if (!data)
    return <QueryPlaceholder query={{ error, refetch }} failedTitle={t('skills.loadFailed')} />;

  return (
    <CardGrid min={210} fit>
      {STAT_NAMES.map((stat) => {
        const skills = data.skills.filter((skill) => skill.stat.toLowerCase() === stat);
        return (
          <Panel key={stat} sx={{ gap: 1.25 }}>
            <Typography variant="h3">{t(`common:game.stat.${stat}`)}</Typography>
            {brief
              ? skills.map(({ name }) => name).join(', ')
              : skills.map(({ id, name, description }) => (
                  <AbilityText key={id} name={name} effect={description} />
                ))}
          </Panel>
        );
      })}
    </CardGrid>
  );
}
