import type { ThemeOptions } from '@mui/material/styles';
import { FOCUS_RING, globalStyles } from './global-styles';
import { themeColor, tint } from './palettes';
import { RouterLink } from './router-link';

const BORDER = `1px solid ${themeColor('divider')}`;
/**
 * Material UI shrinks a label to three quarters of this size. The gap in the outline must match it.
 */
const LABEL_SIZE = '1.15rem';

export const components: ThemeOptions['components'] = {
  MuiCssBaseline: { styleOverrides: globalStyles },
  MuiLink: { defaultProps: { component: RouterLink } },
  MuiButtonBase: {
    defaultProps: { LinkComponent: RouterLink, disableRipple: true },
    styleOverrides: { root: { '&.Mui-focusVisible, &:focus-visible': FOCUS_RING } },
  },
  MuiButton: {
    defaultProps: { disableElevation: true },
    styleOverrides: {
      root: { minHeight: 44, paddingInline: 18, lineHeight: 1.25, overflowWrap: 'break-word' },
      sizeSmall: { minHeight: 36, paddingInline: 10, fontSize: '0.9rem' },
      sizeLarge: { minHeight: 48, paddingInline: 24, fontSize: '1.1rem' },
      outlined: { borderColor: tint('currentColor', 45) },
    },
  },
  MuiPaper: {
    defaultProps: { elevation: 0 },
    styleOverrides: { root: { backgroundImage: 'none', border: BORDER } },
  },
  MuiAlert: {
    defaultProps: { variant: 'outlined' },
    styleOverrides: {
      root: ({ ownerState: { severity = 'success' } }) => ({
        fontSize: '1rem',
        color: themeColor('text-primary'),
        borderColor: tint(themeColor(`${severity}-main`), 60),
        backgroundColor: tint(themeColor(`${severity}-main`), 10),
      }),
      icon: { paddingTop: 9 },
    },
  },
  MuiChip: {
    defaultProps: { size: 'small', variant: 'outlined' },
    styleOverrides: { root: { fontWeight: 700, borderRadius: 6 } },
  },
  MuiTextField: { defaultProps: { fullWidth: true } },
  MuiOutlinedInput: {
    styleOverrides: {
      notchedOutline: { borderColor: tint(themeColor('text-secondary'), 70), fontSize: LABEL_SIZE },
    },
  },
  MuiInputLabel: { styleOverrides: { shrink: { fontSize: LABEL_SIZE, top: -1 } } },
  MuiFormHelperText: { styleOverrides: { root: { fontSize: '0.85rem', marginInline: 2 } } },
  MuiDialog: {
    defaultProps: { fullWidth: true, maxWidth: 'xs' },
    styleOverrides: { paper: { margin: 12, width: 'calc(100% - 24px)' } },
  },
  MuiDialogTitle: { defaultProps: { variant: 'h3' } },
  MuiDialogActions: {
    defaultProps: { disableSpacing: true },
    styleOverrides: { root: { padding: '8px 24px 20px', gap: 8, flexWrap: 'wrap' } },
  },
  MuiMenuItem: { styleOverrides: { root: { '&.Mui-focusVisible': { outlineOffset: -3 } } } },
  MuiTab: { styleOverrides: { root: { '&.Mui-focusVisible': { outlineOffset: -3 } } } },
  MuiTooltip: {
    defaultProps: { arrow: true, describeChild: true, enterTouchDelay: 0, leaveTouchDelay: 4000 },
    styleOverrides: {
      tooltip: {
        fontSize: '0.9rem',
        color: themeColor('background-default'),
        backgroundColor: themeColor('text-primary'),
      },
      arrow: { color: themeColor('text-primary') },
    },
  },
  MuiStack: { defaultProps: { useFlexGap: true } },
};
