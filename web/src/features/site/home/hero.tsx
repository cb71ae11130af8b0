import Button from '@mui/material/Button';
import Container from '@mui/material/Container';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { NightScene } from '../../../ui/game/night-scene';
import { Row } from '../../../ui/layout/layout';

export function Hero(): ReactNode {
  const { t } = useTranslation('home');
  return (
    // On all but the widest screens, the tree is below the text instead of beside it.
    <NightScene
      data-theme="dark"
      sx={{
        color: 'text.primary',
        backgroundSize: { xs: 'auto 250px', sm: 'auto 330px', lg: 'cover' },
      }}
    >
      <Container
        sx={{
          pt: { xs: 4, lg: 10 },
          pb: { xs: '250px', sm: '310px', lg: 16 },
          minHeight: { lg: '36.7vw' },
        }}
      >
        <Typography
          variant="h1"
          sx={{ fontSize: 'clamp(1.75rem, 0.6rem + 5.6vw, 3.3rem)', maxWidth: { lg: 560 } }}
        >
          {t('hero.first')} <br />
          {t('hero.second')}
        </Typography>
        <Typography variant="subtitle1" sx={{ mt: 2.5, mb: 3.5, maxWidth: 480 }}>
          {t('hero.text')}
        </Typography>
        <Row>
          <Button href={urls.rules} variant="contained" size="large">
            {t('hero.getStarted')}
          </Button>
          <Button href={urls.about} variant="outlined" color="inherit" size="large">
            {t('hero.learnMore')}
          </Button>
        </Row>
      </Container>
    </NightScene>
  );
}
