import type { Feature } from '../../platform/feature';
import { findAgain } from '../../platform/graphql/repeat-rule';
import { tables } from '../game-sessions/tables';
import { CharacterEntity } from './character.entity';
import { CharacterResolver } from './character.resolver';
import { findCharacter } from './find-characters';
import { charactersPersonalData } from './personal-data';
import { CountersResolver } from './sheet/counters.resolver';
import { OwnSheetResolver } from './sheet/own-sheet.resolver';
import { PortraitEntity } from './sheet/portrait.entity';
import { SheetChangeEntity } from './sheet/sheet-change.entity';
import { SheetFieldsResolver } from './sheet/sheet-fields.resolver';
import { CharacterTransferResolver } from './transfer/transfer.resolver';
import { UserCharactersResolver } from './user-characters.resolver';

export const charactersFeature: Feature = {
  name: 'characters',
  publicFiles: [
    'character-mutation',
    'character.entity',
    'character.loaders',
    'character.policy',
    'character.type',
    'delete-character',
    'find-characters',
    'lock-own-character',
    'printing/print-blank-sheet',
    'printing/print-character',
    'sheet/belongings',
    'sheet/portraits',
    'sheet/write-change',
    'to-character',
  ],
  entities: [CharacterEntity, PortraitEntity, SheetChangeEntity],
  resolvers: [
    new CharacterResolver(tables),
    new CountersResolver(tables),
    new UserCharactersResolver(),
    new OwnSheetResolver(),
    new SheetFieldsResolver(),
    new CharacterTransferResolver(),
  ],
  repeatRules: {
    CharacterPayload: findAgain('character', (context, id) => findCharacter(context, id, tables)),
  },
  personalData: charactersPersonalData,
};
