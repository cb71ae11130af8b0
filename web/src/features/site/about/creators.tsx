import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { useSite } from '../../../lib/site/use-site';
import { EmblemCard } from '../../../ui/game/emblem-card';
import { CardGrid } from '../../../ui/layout/layout';
import { Section } from '../../../ui/layout/section';

const ARTWORK_LINKS = {
  icons: <Link href="https://game-icons.net" />,
  licence: <Link href="https://creativecommons.org/licenses/by/3.0/" />,
};

export function Creators(): ReactNode {
  const { t } = useTranslation('about');
  const credits = useSite()?.credits ?? [];
  return (
    <Section heading={t('creators.title')} lead={t('creators.thanks')}>
      {credits.length > 0 && (
        <CardGrid min={260}>
          {credits.map(({ name, role }, index) => (
            <EmblemCard key={index} emblem="quill-ink" title={name} text={role} />
          ))}
        </CardGrid>
      )}
      <Typography color="textSecondary">
        <Trans t={t} i18nKey="creators.artwork" components={ARTWORK_LINKS} />
      </Typography>
    </Section>
  );
}
