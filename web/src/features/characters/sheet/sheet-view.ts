import type { CharacterSheetFragment } from '../characters.generated';

/** What the sheet shows: a stored character, or the wizard's preview of one. */
export type SheetView = Omit<CharacterSheetFragment, 'id'>;
