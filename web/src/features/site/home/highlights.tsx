import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { D6_SUCCESS_FACE, D8_TARGETS } from '../../../../../rules/play';
import { EmblemCard } from '../../../ui/game/emblem-card';
import { CardGrid } from '../../../ui/layout/layout';
import { Section } from '../../../ui/layout/section';

const FEATURES = [
  { key: 'build', emblem: 'quill-ink' },
  { key: 'find', emblem: 'old-lantern' },
  { key: 'host', emblem: 'tabletop-players' },
] as const;

const MECHANICS = [
  { key: 'd8', emblem: 'dice-eight-faces-eight' },
  { key: 'd6', emblem: 'perspective-dice-six-faces-five' },
  { key: 'control', emblem: 'scroll-unfurled' },
] as const;

export function Features(): ReactNode {
  const { t } = useTranslation('home');
  return (
    <Section heading={t('features.heading')}>
      <CardGrid min={280}>
        {FEATURES.map(({ key, emblem }) => (
          <EmblemCard
            key={key}
            emblem={emblem}
            title={t(`features.${key}.title`)}
            text={t(`features.${key}.text`)}
          />
        ))}
      </CardGrid>
    </Section>
  );
}

export function GameSystem(): ReactNode {
  const { t } = useTranslation('home');
  const numbers = { target: D8_TARGETS.normal, face: D6_SUCCESS_FACE };
  return (
    <Section heading={t('system.heading')} lead={t('system.lead')}>
      <CardGrid min={280}>
        {MECHANICS.map(({ key, emblem }) => (
          <EmblemCard
            key={key}
            emblem={emblem}
            color="success.main"
            title={t(`system.${key}.title`)}
            text={t(`system.${key}.text`, numbers)}
          />
        ))}
      </CardGrid>
    </Section>
  );
}
