import Box from '@mui/material/Box';
import useMediaQuery from '@mui/material/useMediaQuery';
import { useDeferredValue, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TabName } from './phone-tabs';
import { useKeptFocus } from './use-kept-focus';

export function useIsWide(): boolean {
  return useMediaQuery('(min-width: 1000px)', { noSsr: true });
}

interface TableLayoutProps {
  tab: TabName;
  isWide: boolean;
  top: ReactNode;
  panels: Record<TabName, ReactNode>;
  bottom: ReactNode;
}

const SCREEN = {
  height: '100dvh',
  // A phone on its side, or with its keyboard open, scrolls the whole table instead of crushing it.
  minHeight: 480,
  display: 'grid',
  gridTemplateRows: 'auto minmax(0, 1fr) auto',
  gridTemplateColumns: 'minmax(0, 1fr)',
};
const FINGER_SIZED = {
  '& .MuiButton-root, & .MuiIconButton-root': { minHeight: 44, minWidth: 44 },
};
const PANEL = {
  gridRow: 1,
  minWidth: 0,
  flexDirection: 'column',
  overflowY: 'auto',
  position: 'relative',
};

/** On a wide screen the sheet opens over the first two columns, and leaves the talk in view. */
const WIDE_PANELS = {
  act: { gridColumn: 1, bgcolor: 'background.paper' },
  scene: { gridColumn: 2 },
  sheet: { gridColumn: '1 / 3' },
  talk: { gridColumn: 3, bgcolor: 'background.paper' },
};

/** Panels that are out of sight stay mounted, so that what was typed in them is kept. */
export function TableLayout({ tab, isWide, top, panels, bottom }: TableLayoutProps): ReactNode {
  const { t } = useTranslation('table');
  const root = useKeptFocus();
  // The panel in sight is drawn first, and the others straight after it.
  const hasDrawn = useDeferredValue(true, false);

  function isShown(name: TabName): boolean {
    if (!isWide) return name === tab;
    return name === 'talk' || (name === 'sheet') === (tab === 'sheet');
  }

  return (
    <Box ref={root} sx={{ ...SCREEN, ...(!isWide && FINGER_SIZED) }}>
      {top}
      <Box
        sx={{
          display: 'grid',
          gridTemplateRows: 'minmax(0, 1fr)',
          gridTemplateColumns: isWide ? '300px minmax(0, 1fr) 340px' : 'minmax(0, 1fr)',
        }}
      >
        {(Object.keys(WIDE_PANELS) as TabName[]).map((name) => (
          <Box
            key={name}
            component="section"
            aria-label={t(`tabs.${name}`)}
            sx={{
              ...PANEL,
              display: isShown(name) ? 'flex' : 'none',
              ...(isWide && WIDE_PANELS[name]),
            }}
          >
            {(hasDrawn || isShown(name)) && panels[name]}
          </Box>
        ))}
      </Box>
      <div>{bottom}</div>
    </Box>
  );
}
