import Close from '@mui/icons-material/Close';
import Divider from '@mui/material/Divider';
import IconButton from '@mui/material/IconButton';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CONTROL_IDS } from './control-ids';
import { NavButton } from './nav-button';
import { MAIN_LINKS, RESOURCES_LINK } from './nav-links';

interface Props {
  onClose?: () => void;
  /** The links for an account, or for getting one. */
  children: ReactNode;
}

export function MenuPanel({ onClose, children }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Stack component="nav" aria-label={t('nav.menu')} sx={{ width: 260, flex: '1 0 auto', p: 2 }}>
      <IconButton
        id={CONTROL_IDS.closeMenu}
        aria-label={t('nav.closeMenu')}
        onClick={onClose}
        sx={{ alignSelf: 'end' }}
      >
        <Close />
      </IconButton>
      {[...MAIN_LINKS, RESOURCES_LINK].map((link) => (
        <NavButton key={link.href} {...link} onClick={onClose} />
      ))}
      <Divider sx={{ my: 1 }} />
      {children}
    </Stack>
  );
}
