import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { CardGrid } from '../../../ui/layout/layout';
import { Section } from '../../../ui/layout/section';
import { useFeaturedClassesQuery } from './featured-classes.generated';
import { PathCard } from './path-card';

const PATHS = [
  { key: 'artiste', name: 'Artiste', emblem: 'microphone', swapped: 'djembe' },
  { key: 'criminal', name: 'Criminal', emblem: 'domino-mask', swapped: 'lockpicks' },
  { key: 'mystic', name: 'Mystic', emblem: 'crystal-ball', swapped: 'third-eye' },
  { key: 'prayerWarrior', name: 'Prayer Warrior', emblem: 'prayer', swapped: 'angel-wings' },
] as const;

export function ChooseYourPath(): ReactNode {
  const { t } = useTranslation('home');
  // The cards make sense without their numbers, so there is no loading or error state.
  const { data } = useFeaturedClassesQuery();
  return (
    <Section heading={t('paths.heading')} lead={t('paths.lead')}>
      <CardGrid min={230}>
        {PATHS.map(({ key, ...path }) => (
          <PathCard
            key={key}
            {...path}
            tagline={t(`paths.${key}`)}
            numbers={data?.classes.find(({ name }) => name === path.name)}
          />
        ))}
      </CardGrid>
      <Button
        href={urls.signUp()}
        variant="contained"
        size="large"
        sx={{ alignSelf: 'center', mt: 1 }}
      >
        {t('paths.create')}
      </Button>
    </Section>
  );
}
