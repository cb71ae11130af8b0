import Stack from '@mui/material/Stack';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TableProps } from '../table-props';
import { Foes } from './foes';
import { Lore } from './lore';
import { Party } from './party';
import { SceneSettings } from './scene-settings';

const PARTS = { foes: Foes, party: Party, scene: SceneSettings, lore: Lore };
type PartName = keyof typeof PARTS;

/** Holds what only the game master sees. */
export function HostDrawer({ table }: TableProps): ReactNode {
  const { t } = useTranslation('table');
  const [name, setName] = useState<PartName>('foes');
  const Part = PARTS[name];
  return (
    <>
      <Tabs
        variant="fullWidth"
        aria-label={t('drawer.title')}
        value={name}
        onChange={(_event, chosen: PartName) => setName(chosen)}
        sx={{ flexShrink: 0 }}
      >
        {(Object.keys(PARTS) as PartName[]).map((each) => (
          <Tab key={each} value={each} label={t(`drawer.${each}`)} sx={{ minWidth: 0, px: 0.5 }} />
        ))}
      </Tabs>
      <Stack role="tabpanel" aria-label={t(`drawer.${name}`)} spacing={1.5} sx={{ p: 1.5 }}>
        <Part table={table} />
      </Stack>
    </>
  );
}
