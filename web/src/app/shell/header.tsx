import MenuIcon from '@mui/icons-material/Menu';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Container from '@mui/material/Container';
import IconButton from '@mui/material/IconButton';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../lib/navigation/urls';
import { useViewer } from '../../lib/viewer/use-viewer';
import { VISUALLY_HIDDEN } from '../../ui/theme/global-styles';
import { CONTROL_IDS } from './control-ids';
import { LanguageSwitch } from './language-switch';
import { NavButton } from './nav-button';
import { MAIN_LINKS } from './nav-links';
import { ThemeSwitch } from './theme-switch';
import { useReturnPath } from './use-return-path';

// The menus load lazily, because they need Material UI's modal code and a visitor does not.
const AccountMenu = lazy(() => import('./account-menu'));
const PhoneMenu = lazy(() => import('./phone-menu'));

const Bell = lazy(() => import('../../features/notifications/bell'));

/** The narrowest phones have no room for both the site's name and the bell. */
const HIDDEN_ON_NARROW_PHONES = { '@media (max-width: 374px)': VISUALLY_HIDDEN };
const WIDE_ONLY = { display: { xs: 'none', md: 'flex' }, alignItems: 'center' };

export function Header(): ReactNode {
  const { t } = useTranslation();
  const viewer = useViewer();
  // A temporary user is offered Log In and Sign Up, as a visitor is.
  const account = viewer?.temporaryUntil ? null : viewer;
  const next = useReturnPath();
  const [isMenuOpen, setMenuOpen] = useState(false);

  return (
    <Container
      component="header"
      sx={{
        display: 'flex',
        alignItems: 'center',
        flexWrap: { md: 'wrap' },
        justifyContent: 'end',
        gap: { sm: 0.5 },
        minHeight: 72,
        displayPrint: 'none',
      }}
    >
      <Button
        component="a"
        href="#main"
        variant="contained"
        sx={{
          position: 'absolute',
          zIndex: 1,
          '&:not(:focus)': { ...VISUALLY_HIDDEN, p: 0, minWidth: 0, minHeight: 0 },
        }}
      >
        {t('nav.skip')}
      </Button>
      <Button
        href={urls.home}
        color="inherit"
        sx={{
          typography: 'h3',
          gap: 1,
          px: 0,
          mr: 'auto',
          whiteSpace: 'nowrap',
          flexShrink: 0,
          justifyContent: 'start',
        }}
      >
        <img src="/favicon.svg" alt="" width={30} height={30} />
        <Box component="span" sx={viewer ? HIDDEN_ON_NARROW_PHONES : undefined}>
          {t('siteName')}
        </Box>
      </Button>

      <Box component="nav" aria-label={t('nav.label')} sx={WIDE_ONLY}>
        {MAIN_LINKS.map((link) => (
          <NavButton key={link.href} {...link} />
        ))}
      </Box>
      <LanguageSwitch />
      <ThemeSwitch />
      <Suspense fallback={<Box sx={{ width: 40 }} />}>{viewer && <Bell />}</Suspense>
      <Box sx={{ ...WIDE_ONLY, gap: 1, minWidth: 0 }}>
        {account ? (
          <Suspense>
            <AccountMenu viewer={account} />
          </Suspense>
        ) : (
          <>
            <NavButton label="nav.logIn" href={urls.login(next)} />
            <Button href={urls.signUp(next)} variant="contained" sx={{ whiteSpace: 'nowrap' }}>
              {t('nav.signUp')}
            </Button>
          </>
        )}
      </Box>

      <IconButton
        id={CONTROL_IDS.openMenu}
        aria-label={t('nav.openMenu')}
        aria-haspopup="dialog"
        edge="end"
        color="inherit"
        onClick={() => setMenuOpen(true)}
        sx={{ display: { md: 'none' } }}
      >
        <MenuIcon />
      </IconButton>
      <Suspense>{isMenuOpen && <PhoneMenu onClose={() => setMenuOpen(false)} />}</Suspense>
    </Container>
  );
}
