import BottomNavigation from '@mui/material/BottomNavigation';
import BottomNavigationAction from '@mui/material/BottomNavigationAction';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Emblem } from '../../../ui/game/emblem';

const TABS = {
  act: 'rolling-dices',
  scene: 'theater-curtains',
  talk: 'chat-bubble',
  sheet: 'scroll-unfurled',
} as const;
export type TabName = keyof typeof TABS;

export function PhoneTabs({
  shown,
  onChoose,
}: {
  shown: TabName;
  onChoose: (tab: TabName) => void;
}): ReactNode {
  const { t } = useTranslation('table');
  return (
    <BottomNavigation
      component="nav"
      aria-label={t('tabs.label')}
      showLabels
      value={shown}
      onChange={(_event, tab: TabName) => onChoose(tab)}
      sx={{ borderTop: 1, borderColor: 'divider' }}
    >
      {(Object.keys(TABS) as TabName[]).map((tab) => (
        <BottomNavigationAction
          key={tab}
          value={tab}
          label={t(`tabs.${tab}`)}
          aria-current={tab === shown}
          icon={<Emblem name={TABS[tab]} size={22} color="inherit" />}
          sx={{ minWidth: 0, px: 0 }}
        />
      ))}
    </BottomNavigation>
  );
}
