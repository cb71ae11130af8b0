import DarkMode from '@mui/icons-material/DarkModeOutlined';
import LightMode from '@mui/icons-material/LightModeOutlined';
import IconButton from '@mui/material/IconButton';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAppearance } from '../../lib/viewer/use-appearance';
import { CONTROL_IDS } from './control-ids';

// A style picks the icon and its label, because the server does not know a visitor's theme.
const ONLY_IN_DARK = { '[data-theme="light"] &': { display: 'none' } };
const ONLY_IN_LIGHT = { '[data-theme="dark"] &': { display: 'none' } };

export function ThemeSwitch(): ReactNode {
  const { t } = useTranslation();
  const { appearance, change } = useAppearance();
  return (
    <IconButton
      id={CONTROL_IDS.theme}
      onClick={() => change({ darkMode: !appearance.darkMode })}
      sx={{ color: 'text.secondary' }}
    >
      <LightMode titleAccess={t('nav.toLight')} sx={ONLY_IN_DARK} />
      <DarkMode titleAccess={t('nav.toDark')} sx={ONLY_IN_LIGHT} />
    </IconButton>
  );
}
