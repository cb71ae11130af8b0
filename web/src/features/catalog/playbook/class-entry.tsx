import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AbilityText } from '../../../ui/game/ability-text';
import { ClassLine } from '../../../ui/game/class-line';
import { ClassEmblem } from '../../../ui/game/emblem';
import { emblemColor } from '../../../ui/game/emblem-names';
import { SubclassBonuses } from '../../../ui/game/subclass-bonuses';
import { CardGrid } from '../../../ui/layout/layout';
import { Panel } from '../../../ui/layout/panel';
import type { PlaybookClassFragment, PlaybookItemFragment } from './playbook.generated';

export function ClassEntry({ entry }: { entry: PlaybookClassFragment }): ReactNode {
  const { t } = useTranslation(['resources', 'common']);
  return (
    <Panel sx={{ gap: 3, borderTop: `4px solid ${emblemColor(entry.emblem)}` }}>
      <Box sx={{ display: 'flex', flexDirection: { xs: 'column', sm: 'row' }, gap: 2 }}>
        <ClassEmblem name={entry.emblem} size={80} />
        <div>
          <Typography variant="subtitle1">{entry.description}</Typography>
          <ClassLine emblem={entry.emblem} numbers={entry} money={entry.startingMoney} />
        </div>
      </Box>
      <AbilityText name={t('playbook.feature')} effect={entry.classFeature} />

      <Part heading={t('playbook.subclasses')} min={230}>
        {entry.subclasses.map((subclass) => (
          <div key={subclass.id}>
            <AbilityText
              name={subclass.name}
              effect={sentences(
                subclass.example,
                subclass.featureDescription,
                subclass.otherDetails,
              )}
            />
            <SubclassBonuses {...subclass} />
          </div>
        ))}
      </Part>
      <Part heading={t('playbook.abilities')} min={300}>
        {entry.abilities.map((ability) => (
          <AbilityText key={ability.id} {...ability} />
        ))}
      </Part>
      <Part heading={t('playbook.items')} min={300}>
        {entry.startingItems.map((item, index) => (
          <ItemEntry key={index} item={item} />
        ))}
      </Part>
      <Part heading={t('playbook.levels')} min={230}>
        {entry.levelProgression.map(({ level, title, description, feature }, index) => (
          <Box key={index} sx={{ display: 'grid', gap: 1, alignContent: 'start' }}>
            <AbilityText name={t('playbook.level', { level, title })} effect={description} />
            {feature && (
              <AbilityText name={feature.name} action={feature.type} effect={feature.description} />
            )}
          </Box>
        ))}
      </Part>
      <Part heading={t('playbook.boosts')} min={230}>
        {entry.experienceBoosts.map((boost, index) => (
          <Typography key={index} variant="body2">
            {boost}
          </Typography>
        ))}
      </Part>
    </Panel>
  );
}

function Part({
  heading,
  min,
  children,
}: {
  heading: string;
  min: number;
  children: ReactNode[];
}): ReactNode {
  if (children.length === 0) return null;
  return (
    <div>
      <Typography
        variant="overline"
        component="h3"
        color="textSecondary"
        sx={{ mb: 1.5, borderBottom: 1, borderColor: 'divider' }}
      >
        {heading}
      </Typography>
      <CardGrid min={min} gap={2.5}>
        {children}
      </CardGrid>
    </div>
  );
}

function ItemEntry({ item }: { item: PlaybookItemFragment }): ReactNode {
  const { t } = useTranslation('resources');
  const numbers = [
    item.damageCalc,
    item.damageDice && t('playbook.damage', { dice: item.damageDice }),
    item.healAmount && t('playbook.heals', { amount: item.healAmount }),
    item.range,
    item.uses && t('playbook.uses', { count: item.uses }),
  ];
  return (
    <div>
      <AbilityText
        name={item.name}
        action={item.action}
        effect={sentences(item.description, item.otherDetails)}
      />
      <Typography variant="body2">{numbers.filter(Boolean).join(' • ')}</Typography>
    </div>
  );
}

function sentences(...texts: (string | null)[]): string {
  return texts.filter(Boolean).join(' ');
}
