import Chip from '@mui/material/Chip';
import { ClassEmblem } from '../../../ui/game/emblem';
import type { CatalogClassFragment } from '../catalog.generated';
import type { EditorKind } from '../editor/editor-kind';
import { ClassDetails } from './class-details';
import { ClassFields } from './class-fields';
import { classInputOf, classValuesOf, type ClassValues } from './class-values';
import {
  CreateClassDocument,
  DeleteClassDocument,
  UpdateClassDocument,
  type ClassInput,
} from './class.generated';

export const classKind: EditorKind<CatalogClassFragment, ClassValues, ClassInput> = {
  name: 'class',
  entriesOf: (catalog) => catalog.classes,
  rowOf: ({ emblem, baseHp, baseDefence, isComplete }, t) => ({
    picture: <ClassEmblem name={emblem} size={32} />,
    detail: t('class.numbers', { hp: baseHp, defence: baseDefence }),
    badge: !isComplete && <Chip component="span" color="warning" label={t('catalog:incomplete')} />,
  }),
  Details: ClassDetails,
  Fields: ClassFields,
  valuesOf: classValuesOf,
  inputOf: classInputOf,
  create: CreateClassDocument,
  update: UpdateClassDocument,
  remove: DeleteClassDocument,
};
