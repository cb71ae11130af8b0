import Stack from '@mui/material/Stack';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Loading } from '../../../ui/feedback/loading';
import { StartOffer } from '../scene/turn-controls';
import type { OnPlay } from '../script/scene-controls';
import type { TableProps } from '../table-props';
import { Foes } from './foes';
import { Lore } from './lore';
import { Party } from './party';
import { SceneSettings } from './scene-settings';

const ScriptDrawer = lazy(() => import('../script/script-drawer'));

const PARTS = { foes: Foes, party: Party, scene: SceneSettings, lore: Lore };
const NAMES = ['script', 'foes', 'party', 'scene', 'lore'] as const;
type PartName = (typeof NAMES)[number];

const TABS = { flexShrink: 0, position: 'sticky', top: 0, zIndex: 2, bgcolor: 'background.paper' };
const TAB = {
  flex: '1 1 auto',
  minWidth: 0,
  px: 0.25,
  fontSize: '0.85rem',
  overflowWrap: 'normal',
};

/** Holds what only the game master sees. */
export default function HostDrawer({ table }: TableProps): ReactNode {
  const { t } = useTranslation('table');
  const [name, setName] = useState<PartName>(
    table.progress && table.round === 0 ? 'script' : 'foes',
  );
  // Once opened, the script stays mounted, so that it keeps its place.
  const [hasOpenedScript, setOpenedScript] = useState(false);
  if (name === 'script' && !hasOpenedScript) setOpenedScript(true);
  const Part = name === 'script' ? null : PARTS[name];
  const [isOffering, setOffering] = useState(false);

  function followPlay(what: Parameters<OnPlay>[0]): void {
    if (what === 'fight') setName('foes');
    setOffering(table.gameSession.status !== 'ACTIVE');
  }

  return (
    <>
      <Tabs
        aria-label={t('drawer.title')}
        value={name}
        onChange={(_event, chosen: PartName) => setName(chosen)}
        sx={TABS}
      >
        {NAMES.map((each) => (
          <Tab key={each} value={each} label={t(`drawer.${each}`)} sx={TAB} />
        ))}
      </Tabs>
      <Stack role="tabpanel" aria-label={t(`drawer.${name}`)} spacing={1.5} sx={{ p: 1.5 }}>
        {Part && <Part table={table} />}
        <div hidden={name !== 'script'}>
          <Suspense fallback={<Loading />}>
            {hasOpenedScript && <ScriptDrawer table={table} onPlay={followPlay} />}
          </Suspense>
        </div>
      </Stack>
      {isOffering && <StartOffer table={table} onClose={() => setOffering(false)} />}
    </>
  );
}
