import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Creators } from '../../features/site/about/creators';
import { urls } from '../../lib/navigation/urls';
import { Emblem } from '../../ui/game/emblem';
import { EmblemCard } from '../../ui/game/emblem-card';
import { NightScene } from '../../ui/game/night-scene';
import { CardGrid, Columns } from '../../ui/layout/layout';
import { Page } from '../../ui/layout/page';
import { Panel } from '../../ui/layout/panel';
import { Prose } from '../../ui/layout/prose';
import { Section } from '../../ui/layout/section';

const PRINCIPLES = [
  { key: 'story', emblem: 'third-eye' },
  { key: 'community', emblem: 'tabletop-players' },
  { key: 'failure', emblem: 'dice-eight-faces-eight' },
  { key: 'respect', emblem: 'djembe' },
] as const;

const DANGERS = [
  { key: 'duppies', emblem: 'floating-ghost', color: 'success.main' },
  { key: 'gunmen', emblem: 'domino-mask', color: 'error.main' },
] as const;

export default function AboutPage(): ReactNode {
  const { t } = useTranslation('about');
  return (
    <Page title={t('heading')} tabTitle={t('title')} lead={t('lead')}>
      <Stack spacing={7} sx={{ mt: 2 }}>
        <Columns split="minmax(0, 1fr) minmax(0, 1fr)">
          <Section heading={t('world.title')}>
            <Prose text={t('world.text')} />
          </Section>
          <NightScene
            sx={{ aspectRatio: '3 / 2', borderRadius: 1, border: 1, borderColor: 'divider' }}
          />
        </Columns>
        <Section heading={t('principles.title')}>
          <CardGrid min={400}>
            {PRINCIPLES.map(({ key, emblem }) => (
              <EmblemCard
                key={key}
                emblem={emblem}
                title={t(`principles.${key}.title`)}
                text={t(`principles.${key}.text`)}
              />
            ))}
          </CardGrid>
        </Section>
        <CardGrid min={400}>
          {DANGERS.map(({ key, emblem, color }) => (
            <Panel key={key}>
              <Emblem name={emblem} size={64} color={color} />
              <Section heading={t(`${key}.title`)}>
                <Prose text={t(`${key}.text`)} />
              </Section>
            </Panel>
          ))}
        </CardGrid>
        <Creators />
        <Button href={urls.rules} variant="contained" size="large" sx={{ alignSelf: 'start' }}>
          {t('learnRules')}
        </Button>
      </Stack>
    </Page>
  );
}
