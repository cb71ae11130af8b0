import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface TableTab {
  id: string;
  label: string;
  content: ReactNode;
}

/** A tab loads when it is first opened and then stays, so that what was typed in it is kept. */
export function TableTabs({ tabs }: { tabs: TableTab[] }): ReactNode {
  const { t } = useTranslation('table');
  const [opened, setOpened] = useState<string[]>([]);
  const shown = tabs.find(({ id }) => id === opened[0]) ?? tabs[0];
  const loaded = tabs.filter(({ id }, index) => index === 0 || opened.includes(id));
  return (
    <>
      <Tabs
        variant="scrollable"
        aria-label={t('tabs')}
        value={shown?.id}
        onChange={(_event, id: string) => setOpened([...new Set([id, ...opened])])}
      >
        {tabs.map(({ id, label }) => (
          <Tab key={id} value={id} label={label} sx={{ maxWidth: 150 }} />
        ))}
      </Tabs>
      {loaded.map((tab) => (
        <div key={tab.id} role="tabpanel" aria-label={tab.label} hidden={tab !== shown}>
          {tab.content}
        </div>
      ))}
    </>
  );
}
