import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AbilityText } from '../../../ui/game/ability-text';
import { Emblem } from '../../../ui/game/emblem';
import { CardGrid } from '../../../ui/layout/layout';
import { LongRead } from '../../../ui/layout/long-read';
import { Panel } from '../../../ui/layout/panel';
import { DuppyCard, EnglishProse, PersonCard, SceneText } from './adventure-parts';
import type { Adventure } from './adventure-types';

export function AdventureText({ adventure }: { adventure: Adventure }): ReactNode {
  const { t } = useTranslation('resources');
  const contents = {
    preparation: <EnglishProse text={adventure.preparation} />,
    hook: <EnglishProse text={adventure.hook} />,
    truth: <EnglishProse text={adventure.truth} />,
    scenes: adventure.scenes.map((scene) => <SceneText key={scene.title} scene={scene} />),
    clues: (
      <Panel lang="en">
        {adventure.clues.map(({ fact, foundBy }) => (
          <AbilityText key={fact} name={fact} effect={foundBy} />
        ))}
      </Panel>
    ),
    people: (
      <CardGrid min={320}>
        {adventure.people.map((person) => (
          <PersonCard key={person.name} person={person} />
        ))}
      </CardGrid>
    ),
    duppy: <DuppyCard duppy={adventure.duppy} />,
    endings: <EnglishProse text={adventure.endings} />,
  };
  const chapters = (Object.keys(contents) as (keyof typeof contents)[]).map((id) => ({
    id,
    title: t(`adventure.${id}`),
    content: contents[id],
  }));

  return (
    <>
      <Panel
        sx={{ flexDirection: { sm: 'row' }, gap: { xs: 1, sm: 3 }, alignItems: { sm: 'center' } }}
      >
        <Emblem name="charging-bull" size={112} color="error.main" />
        <Box sx={{ display: 'grid', gap: 1 }}>
          <Typography variant="h1" component="h2" lang="en">
            {adventure.title}
          </Typography>
          <Typography lang="en">{adventure.suits}</Typography>
          <AbilityText name={t('adventure.contentNote')} effect={adventure.contentNote} />
        </Box>
      </Panel>
      <Alert severity="warning" role="note">
        {t('adventure.spoilers')}
      </Alert>
      <LongRead chapters={chapters} />
    </>
  );
}
