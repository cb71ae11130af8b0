import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import HomePage from '../../routes/site/home-page';
import { CONTROL_IDS } from '../shell/control-ids';
import { Footer } from '../shell/footer';
import { Header } from '../shell/header';
import { MenuPanel } from '../shell/menu-panel';
import { NavButton } from '../shell/nav-button';
import { visitorLinks } from '../shell/nav-links';
import { AT_THE_BOTTOM } from '../shell/notices';

/** The app's drawer needs React, so a native dialog is made to look like it. */
const DRAWER = {
  m: '0 0 0 auto',
  p: 0,
  height: '100dvh',
  maxHeight: 'none',
  border: 1,
  borderColor: 'divider',
  color: 'text.primary',
  bgcolor: 'background.paper',
  '&[open]': { display: 'flex', flexDirection: 'column' },
  '&::backdrop': { bgcolor: 'rgb(0 0 0 / 50%)' },
  'html:has(&[open])': { overflow: 'hidden' },
};

/** What the app shows a visitor at home. Nothing here has a handler, but for those in controls.ts. */
export function VisitorHome(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Header />
      <main id="main" tabIndex={-1}>
        <HomePage />
      </main>
      <Footer />
      <Box component="dialog" id={CONTROL_IDS.menu} aria-label={t('nav.menu')} sx={DRAWER}>
        <MenuPanel>
          {visitorLinks(null).map((link) => (
            <NavButton key={link.href} {...link} />
          ))}
        </MenuPanel>
      </Box>
      <Box role="alert" id={CONTROL_IDS.languageFailure} hidden sx={AT_THE_BOTTOM}>
        {t('failure.language')}
      </Box>
    </>
  );
}
