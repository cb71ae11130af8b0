import Container from '@mui/material/Container';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CallToAction } from '../../features/site/home/call-to-action';
import { ChooseYourPath } from '../../features/site/home/choose-your-path';
import { Hero } from '../../features/site/home/hero';
import { Features, GameSystem } from '../../features/site/home/highlights';
import { PageTitle } from '../../ui/layout/page-title';

export default function HomePage(): ReactNode {
  const { t } = useTranslation('home');
  return (
    <>
      <PageTitle title={t('title')} />
      <Hero />
      <Container sx={{ display: 'grid', gap: { xs: 6, md: 9 }, pt: { xs: 4, md: 6 }, pb: 3 }}>
        <ChooseYourPath />
        <Features />
        <GameSystem />
        <CallToAction />
      </Container>
    </>
  );
}
