import DarkMode from '@mui/icons-material/DarkModeOutlined';
import LightMode from '@mui/icons-material/LightModeOutlined';
import IconButton from '@mui/material/IconButton';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAppearance } from '../../lib/viewer/use-appearance';

export function ThemeSwitch(): ReactNode {
  const { t } = useTranslation();
  const { appearance, change } = useAppearance();
  const { darkMode } = appearance;
  return (
    <IconButton
      aria-label={t(darkMode ? 'nav.toLight' : 'nav.toDark')}
      onClick={() => change({ darkMode: !darkMode })}
      sx={{ color: 'text.secondary' }}
    >
      {darkMode ? <LightMode /> : <DarkMode />}
    </IconButton>
  );
}
