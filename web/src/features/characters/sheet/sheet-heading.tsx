import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { CharacterPicture } from './character-picture';
import type { SheetView } from './sheet-view';

export function SheetHeading({ sheet }: { sheet: SheetView }): ReactNode {
  const origin = [sheet.className, sheet.subclassName, sheet.backgroundName].filter(Boolean);
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 2 }}>
      <CharacterPicture character={sheet} size={56} />
      <div>
        <Typography variant="h2" component="h3">
          {sheet.name}
        </Typography>
        <Typography color="textSecondary">{origin.join(' · ')}</Typography>
      </div>
    </Box>
  );
}
