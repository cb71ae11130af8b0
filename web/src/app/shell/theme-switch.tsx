import DarkMode from '@mui/icons-material/DarkModeOutlined';
import LightMode from '@mui/icons-material/LightModeOutlined';
import IconButton from '@mui/material/IconButton';
import { useColorScheme } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function ThemeSwitch(): ReactNode {
  const { t } = useTranslation();
  const { mode, setMode } = useColorScheme();
  const isDark = mode !== 'light';
  return (
    <IconButton
      aria-label={t(isDark ? 'nav.toLight' : 'nav.toDark')}
      onClick={() => setMode(isDark ? 'light' : 'dark')}
      sx={{ color: 'text.secondary' }}
    >
      {isDark ? <LightMode /> : <DarkMode />}
    </IconButton>
  );
}
