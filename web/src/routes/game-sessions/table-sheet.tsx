import type { ReactNode } from 'react';
import { LivingSheet } from '../../features/characters/living-sheet/screen/living-sheet';
import { SheetLoader } from '../../features/characters/living-sheet/sheet-loader';
import { WaitingList } from '../../features/characters/living-sheet/waiting/waiting-list';
import type { OnRoll } from '../../lib/roll-subject';

interface TableSheetProps {
  characterId: string;
  onRoll?: OnRoll;
}

export default function TableSheet({ characterId, onRoll }: TableSheetProps): ReactNode {
  return (
    <SheetLoader id={characterId}>
      {(loaded) => (
        <>
          <WaitingList />
          <LivingSheet {...loaded} onRoll={onRoll} />
        </>
      )}
    </SheetLoader>
  );
}
