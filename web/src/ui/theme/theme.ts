import { createTheme, type CSSProperties } from '@mui/material/styles';
import { components } from './components';
import { darkPalette, lightPalette } from './palettes';

export const HEADING_FONT = '"Young Serif", Georgia, serif';

function heading(fontSize: string): CSSProperties {
  return { fontFamily: HEADING_FONT, fontWeight: 400, lineHeight: 1.18, fontSize };
}

export const theme = createTheme({
  cssVariables: { colorSchemeSelector: '[data-theme="%s"]' },
  defaultColorScheme: 'dark',
  colorSchemes: { dark: { palette: darkPalette }, light: { palette: lightPalette } },
  shape: { borderRadius: 8 },
  typography: {
    fontFamily: '"Atkinson Hyperlegible Next", system-ui, sans-serif',
    fontWeightMedium: 700,
    h1: heading('clamp(1.8rem, 1.3rem + 2.2vw, 2.75rem)'),
    h2: heading('clamp(1.45rem, 1.2rem + 1.1vw, 2rem)'),
    h3: heading('1.35rem'),
    h4: { fontSize: '1.05rem', fontWeight: 700, lineHeight: 1.3 },
    subtitle1: { fontSize: '1.15rem', lineHeight: 1.5 },
    body1: { lineHeight: 1.55 },
    body2: { fontSize: '0.92rem', lineHeight: 1.45 },
    overline: { fontSize: '0.78rem', fontWeight: 700, letterSpacing: '0.09em', lineHeight: 1.6 },
    button: { textTransform: 'none', fontSize: '1rem', fontWeight: 700 },
  },
  components: {
    ...components,
    MuiTypography: { defaultProps: { variantMapping: { subtitle1: 'p', overline: 'p' } } },
  },
});
