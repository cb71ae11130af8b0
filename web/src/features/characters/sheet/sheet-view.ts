import type { CharacterSheetFragment } from '../characters.generated';

/** The sheet shows either a stored character or the wizard's preview, which has no id. */
export type SheetView = Omit<CharacterSheetFragment, 'id'>;
