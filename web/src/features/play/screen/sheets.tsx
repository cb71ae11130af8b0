import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSignedInViewer } from '../../../lib/viewer/use-viewer';
import type { TableProps } from '../table-props';

interface SheetsProps extends TableProps {
  renderSheet: (characterId: string) => ReactNode;
}

/** Shows the sheets that the viewer may see: their own, or the whole party's for the game master. */
export function Sheets({ table, renderSheet }: SheetsProps): ReactNode {
  const { t } = useTranslation('table');
  const viewer = useSignedInViewer();
  const [chosenId, setChosenId] = useState<string | null>(null);
  const { seats, viewerIsGameMaster } = table.gameSession;
  // A player can open another's sheet if they run it in some other game, but that is not this one.
  const own = seats.filter(({ player }) => viewerIsGameMaster || player?.id === viewer.id);
  const sheets = own.flatMap(({ character, characterName: name }) =>
    character ? { id: character.id, name } : [],
  );
  const shown = sheets.find(({ id }) => id === chosenId) ?? sheets[0];
  if (!shown) return <Typography color="textSecondary">{t('noSheets')}</Typography>;
  return (
    <>
      {sheets.length > 1 && (
        <Tabs
          variant="scrollable"
          aria-label={t('tabs.sheet')}
          value={shown.id}
          onChange={(_event, id: string) => setChosenId(id)}
          sx={{ flexShrink: 0 }}
        >
          {sheets.map(({ id, name }) => (
            <Tab key={id} value={id} label={name} sx={{ maxWidth: 150 }} />
          ))}
        </Tabs>
      )}
      <div key={shown.id}>{renderSheet(shown.id)}</div>
    </>
  );
}
