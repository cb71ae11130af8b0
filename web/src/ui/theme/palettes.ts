import type { PaletteOptions } from '@mui/material/styles';

interface Tokens {
  page: string;
  surface: string;
  border: string;
  text: string;
  secondaryText: string;
  primary: string;
  success: string;
  error: string;
  /** This colours text that is drawn on any of the three colours above. */
  onColor: string;
}

function paletteOf(tokens: Tokens): PaletteOptions {
  const color = (main: string): { main: string; contrastText: string } => ({
    main,
    contrastText: tokens.onColor,
  });
  return {
    primary: color(tokens.primary),
    warning: color(tokens.primary),
    success: color(tokens.success),
    info: color(tokens.success),
    error: color(tokens.error),
    background: { default: tokens.page, paper: tokens.surface },
    text: { primary: tokens.text, secondary: tokens.secondaryText },
    divider: tokens.border,
  };
}

export const darkPalette = paletteOf({
  page: '#0C1715',
  surface: '#15231F',
  border: '#283A34',
  text: '#F3EBDA',
  secondaryText: '#B4C2BA',
  primary: '#F2B134',
  success: '#5FD3B3',
  error: '#FF8A8F',
  onColor: '#0C1715',
});

export const lightPalette = paletteOf({
  page: '#F6F0E1',
  surface: '#FFFDF7',
  border: '#DDD2BA',
  text: '#1D2723',
  secondaryText: '#53615A',
  primary: '#8A5A00',
  success: '#0B6B57',
  error: '#A81F38',
  onColor: '#FFFDF7',
});

/** Returns a theme colour for use inside a longer CSS value, as in `themeColor('primary-main')`. */
export function themeColor(name: string): string {
  return `var(--mui-palette-${name})`;
}

export function tint(color: string, percent: number): string {
  return `color-mix(in srgb, ${color} ${percent}%, transparent)`;
}
