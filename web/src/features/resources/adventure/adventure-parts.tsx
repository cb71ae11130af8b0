import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AbilityText } from '../../../ui/game/ability-text';
import { Fact, Facts } from '../../../ui/layout/facts';
import { CardGrid } from '../../../ui/layout/layout';
import { Panel } from '../../../ui/layout/panel';
import { Prose } from '../../../ui/layout/prose';
import type { Duppy, StatBlock, Person, Scene } from './adventure-types';

/** Marks the untranslated adventure as English, so that a screen reader pronounces it correctly. */
export function EnglishProse({ text }: { text: string }): ReactNode {
  return (
    <div lang="en">
      <Prose text={text} />
    </div>
  );
}

export function SceneText({ scene }: { scene: Scene }): ReactNode {
  const { t } = useTranslation('resources');
  return (
    <Stack spacing={1.5} sx={{ mb: 2 }}>
      <div>
        <Typography variant="h3" lang="en">
          {scene.title}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {t('adventure.minutes', { minutes: scene.minutes })}
        </Typography>
      </div>
      <Box
        component="blockquote"
        sx={{
          m: 0,
          p: 2,
          maxWidth: '72ch',
          borderLeft: 4,
          borderColor: 'primary.main',
          bgcolor: 'background.paper',
        }}
      >
        <Typography variant="overline" color="primary">
          {t('adventure.readAloud')}
        </Typography>
        <EnglishProse text={scene.readAloud} />
      </Box>
      <EnglishProse text={scene.running} />
    </Stack>
  );
}

function StatBlockLine({ numbers }: { numbers: StatBlock }): ReactNode {
  const { t } = useTranslation(['resources', 'common']);
  const { hp, defence, skills, pool } = numbers;
  const parts = [
    t('common:game.classLine', { hp, defence }),
    ...skills,
    t('adventure.pool', { dice: pool }),
  ];
  return (
    <Typography variant="body2" color="error" sx={{ fontWeight: 700 }}>
      {parts.join(' • ')}
    </Typography>
  );
}

export function PersonCard({ person }: { person: Person }): ReactNode {
  const { t } = useTranslation('resources');
  return (
    <Panel sx={{ gap: 1.5, breakInside: 'avoid' }}>
      <div lang="en">
        <Typography variant="h3">{person.name}</Typography>
        <Typography color="textSecondary">{person.role}</Typography>
      </div>
      <Facts>
        {(['wants', 'knows', 'manner'] as const).map((trait) => (
          <Fact key={trait} label={t(`adventure.${trait}`)} wide>
            <span lang="en">{person[trait]}</span>
          </Fact>
        ))}
      </Facts>
      {person.numbers && <StatBlockLine numbers={person.numbers} />}
    </Panel>
  );
}

export function DuppyCard({ duppy }: { duppy: Duppy }): ReactNode {
  const { t } = useTranslation('resources');
  return (
    <Panel sx={{ borderTop: 4, borderTopColor: 'error.main' }}>
      <Typography variant="h3" lang="en">
        {duppy.name}
      </Typography>
      <StatBlockLine numbers={duppy.numbers} />
      <EnglishProse text={duppy.description} />
      <CardGrid min={300}>
        {duppy.moves.map((move) => (
          <AbilityText key={move.name} {...move} />
        ))}
      </CardGrid>
      <CardGrid min={300} gap={3}>
        {(['signs', 'wards'] as const).map((kind) => (
          <Stack key={kind} spacing={1.5}>
            <Typography variant="h4" sx={{ pb: 0.5, borderBottom: 1, borderColor: 'divider' }}>
              {t(`adventure.${kind}`)}
            </Typography>
            {duppy[kind].map(({ text, source }) => (
              <div key={text}>
                <Chip
                  label={t(`adventure.source.${source}`)}
                  color={source === 'tradition' ? 'success' : 'default'}
                  sx={{ mb: 0.5 }}
                />
                <EnglishProse text={text} />
              </div>
            ))}
          </Stack>
        ))}
      </CardGrid>
    </Panel>
  );
}
