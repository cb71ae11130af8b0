import Container from '@mui/material/Container';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CallToAction } from '../features/home/call-to-action';
import { ChooseYourPath } from '../features/home/choose-your-path';
import { Hero } from '../features/home/hero';
import { Features, GameSystem } from '../features/home/highlights';
import { PageTitle } from '../ui/page-title';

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
