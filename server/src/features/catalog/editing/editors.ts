import { z } from 'zod';
import { parseInput } from '../../../platform/validation';
import type { BackgroundEntity } from '../background.entity';
import { partsOfClass } from '../catalog-rows';
import type { ItemEntity } from '../item.entity';
import { readGameData, readItems, readSkills } from '../read-catalog';
import type { SkillEntity } from '../skill.entity';
import type { SubclassEntity } from '../subclass.entity';
import { findRow, type Editor } from './edit-record';
import { assertNamedOnce } from './names';
import { putBackground, putItem, putSkill, putSubclass } from './put-records';
import { RecordBuilder } from './record-builder';
import { backgroundSchema, itemSchema, skillSchema, subclassShape } from './record-schemas';
import { assertUnused } from './usage';

export const skillEditor: Editor<SkillEntity> = {
  rowsOf: (catalog) => catalog.skills,
  inputOf: (catalog, row) => new RecordBuilder(catalog).skill(row),
  put(draft, input, old) {
    const record = parseInput(skillSchema, input);
    const id = putSkill(draft, record, old);
    assertNamedOnce(draft.skills, { name: record.name, old });
    return id;
  },
  remove(draft, row) {
    assertUnused(draft, row.id);
    draft.skills = draft.skills.filter((other) => other !== row);
  },
  readAll: readSkills,
};

export const backgroundEditor: Editor<BackgroundEntity> = {
  rowsOf: (catalog) => catalog.backgrounds,
  inputOf: (catalog, row) => new RecordBuilder(catalog).background(row),
  put(draft, input, old) {
    const record = parseInput(backgroundSchema(draft.skills), input);
    const id = putBackground(draft, record, old);
    assertNamedOnce(draft.backgrounds, { name: record.name, old });
    return id;
  },
  remove(draft, row) {
    draft.backgrounds = draft.backgrounds.filter((other) => other !== row);
  },
  readAll: async (manager) => (await readGameData(manager, ['backgrounds'])).backgrounds,
};

export const itemEditor: Editor<ItemEntity> = {
  rowsOf: (catalog) => catalog.items,
  inputOf: (catalog, row) => ({ ...new RecordBuilder(catalog).item(row), mechanics: undefined }),
  put(draft, input, old) {
    const record = parseInput(itemSchema(draft.skills), input);
    const id = putItem(draft, record, old);
    assertNamedOnce(draft.items, { name: record.name, old });
    return id;
  },
  remove(draft, row) {
    assertUnused(draft, row.id);
    draft.items = draft.items.filter((other) => other !== row);
  },
  readAll: readItems,
};

export const subclassEditor: Editor<SubclassEntity> = {
  rowsOf: (catalog) => catalog.subclasses,
  inputOf: (catalog, row) => ({
    ...new RecordBuilder(catalog).subclass(row),
    classId: row.classId,
    mechanics: undefined,
  }),
  put(draft, input, old) {
    const record = parseInput(
      z.strictObject({ ...subclassShape(draft.skills), classId: z.string() }),
      input,
    );
    findRow(draft.classes, record.classId, 'classId');
    const id = putSubclass(draft, record, old);
    assertNamedOnce(partsOfClass(draft.subclasses, record.classId), { name: record.name, old });
    return id;
  },
  remove(draft, row) {
    draft.subclasses = draft.subclasses.filter((other) => other !== row);
  },
  async readAll(manager) {
    const { classes } = await readGameData(manager, ['classes']);
    return classes.flatMap(({ subclasses }) => subclasses);
  },
};
