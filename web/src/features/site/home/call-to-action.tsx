import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { useCharacterSheetUrl } from '../../../lib/site/use-site';
import { Emblem } from '../../../ui/game/emblem';
import { Row } from '../../../ui/layout/layout';
import { Panel } from '../../../ui/layout/panel';
import { themeColor, tint } from '../../../ui/theme/palettes';

const LANTERN_GLOW = `radial-gradient(circle at 50% 80px, ${tint(themeColor('primary-main'), 20)}, transparent 320px)`;

export function CallToAction(): ReactNode {
  const { t } = useTranslation('home');
  const sheetUrl = useCharacterSheetUrl();
  return (
    <Panel
      component="section"
      sx={{
        alignItems: 'center',
        textAlign: 'center',
        py: { xs: 5, sm: 6 },
        backgroundImage: LANTERN_GLOW,
      }}
    >
      <Emblem name="old-lantern" size={64} />
      <Typography variant="h2">{t('call.heading')}</Typography>
      <Row sx={{ justifyContent: 'center', mt: 1 }}>
        <Button href={urls.signUp()} variant="contained">
          {t('call.start')}
        </Button>
        <Button href={sheetUrl} variant="outlined" color="inherit">
          {t('call.sheet')}
        </Button>
        <Button href={urls.community} variant="outlined" color="inherit">
          {t('call.players')}
        </Button>
      </Row>
    </Panel>
  );
}
