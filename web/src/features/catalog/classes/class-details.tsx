import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AbilityText } from '../../../ui/game/ability-text';
import { Fact, Facts } from '../../../ui/layout/facts';
import { CardGrid } from '../../../ui/layout/layout';
import type { CatalogClassFragment } from '../catalog.generated';
import { OptionalFact } from '../editor/catalog-fields';
import { itemKind } from '../items/item-kind';
import { MechanicsSummary } from '../mechanics/mechanics-summary';
import { SubclassFacts } from './subclass-kind';

export function ClassDetails({ entry }: { entry: CatalogClassFragment }): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  return (
    <>
      {!entry.isComplete && <Alert severity="warning">{t('incompleteHint')}</Alert>}
      <Facts>
        <OptionalFact label={t('field.description')} value={entry.description} wide />
        <Fact label={t('field.baseHp')}>{entry.baseHp}</Fact>
        <Fact label={t('field.baseDefence')}>{entry.baseDefence}</Fact>
        <Fact label={t('field.startingMoney')}>
          {t('common:game.money', { amount: entry.startingMoney })}
        </Fact>
        <OptionalFact label={t('field.classSkill')} value={entry.classSkill?.name} />
        <OptionalFact label={t('field.classFeature')} value={entry.classFeature} wide />
        <OptionalFact label={t('mechanics.title')} value={entry.mechanics?.summary} wide />
        <OptionalFact
          label={t('field.experienceBoosts')}
          value={entry.experienceBoosts.join('\n')}
          wide
        />
      </Facts>
      <Part title={t('subclass.title')}>
        {entry.subclasses.map((subclass) => (
          <NamedEntry key={subclass.id} name={subclass.name}>
            <SubclassFacts subclass={subclass} />
          </NamedEntry>
        ))}
      </Part>
      <Part title={t('list.items')}>
        {entry.startingItems.map((item, index) => (
          <NamedEntry key={index} name={item.name}>
            <itemKind.Details entry={item} />
          </NamedEntry>
        ))}
      </Part>
      <Part title={t('list.levels')}>
        {entry.levelProgression.map(({ level, title, description, feature }, index) => (
          <NamedEntry key={index} name={t('list.level', { level, title })}>
            <Typography>{description}</Typography>
            {feature && (
              <div>
                <AbilityText
                  name={feature.name}
                  action={feature.type}
                  effect={feature.description}
                />
                <MechanicsSummary mechanics={feature.mechanics} />
              </div>
            )}
          </NamedEntry>
        ))}
      </Part>
      <Part title={t('list.abilities')}>
        {entry.abilities.length > 0 && (
          <CardGrid min={260}>
            {entry.abilities.map((ability) => (
              <div key={ability.name}>
                <AbilityText {...ability} />
                <MechanicsSummary mechanics={ability.mechanics} />
              </div>
            ))}
          </CardGrid>
        )}
      </Part>
    </>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack
      spacing={1}
      sx={{
        pt: 2,
        borderTop: 1,
        borderColor: 'divider',
        '&:has(h3:only-child)': { display: 'none' },
      }}
    >
      <Typography variant="h3">{title}</Typography>
      {children}
    </Stack>
  );
}

function NamedEntry({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <details>
      <Typography component="summary" sx={{ cursor: 'pointer', fontWeight: 700 }}>
        {name}
      </Typography>
      <Stack spacing={1} sx={{ pl: 2, py: 1 }}>
        {children}
      </Stack>
    </details>
  );
}
