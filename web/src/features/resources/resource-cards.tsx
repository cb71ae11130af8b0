import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../lib/urls';
import { EmblemCard } from '../../ui/emblem-card';
import { CardGrid } from '../../ui/layout';

const RESOURCES = [
  { key: 'playbook', emblem: 'open-book' },
  { key: 'cheatSheet', emblem: 'scroll-unfurled' },
  { key: 'adventure', emblem: 'treasure-map' },
  { key: 'blankSheet', emblem: 'quill-ink' },
] as const;

export function ResourceCards(): ReactNode {
  const { t } = useTranslation('resources');
  return (
    <CardGrid min={240}>
      {RESOURCES.map(({ key, emblem }) => (
        <EmblemCard
          key={key}
          emblem={emblem}
          title={t(`${key}.title`)}
          text={t(`${key}.summary`)}
          href={urls[key]}
        />
      ))}
    </CardGrid>
  );
}
