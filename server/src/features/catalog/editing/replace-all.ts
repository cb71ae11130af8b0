import { paced } from '../../../platform/pacing';
import { groupByClass, type CatalogRows } from '../catalog-rows';
import { pairByName } from './names';
import { putBackground, putClass, putItem, putSkill } from './put-records';
import type { CatalogRecords, ClassRecord } from './records';

/** Each record of the file replaces the row with the same name. All other rows are dropped. */
export async function replaceAll(draft: CatalogRows, file: CatalogRecords): Promise<void> {
  const oldSkill = pairByName(draft.skills, file.skills);
  const oldItem = pairByName(draft.items, file.items);
  const oldBackground = pairByName(draft.backgrounds, file.backgrounds);
  draft.skills = [];
  draft.items = [];
  draft.backgrounds = [];

  for (const skill of file.skills) putSkill(draft, skill, oldSkill(skill.name));
  for await (const item of paced(file.items)) putItem(draft, item, oldItem(item.name));
  for await (const background of paced(file.backgrounds)) {
    putBackground(draft, background, oldBackground(background.name));
  }
  await replaceClasses(draft, file.classes);
}

/** `putClass` copies every list of parts, so each class gets a small draft of its own for speed. */
async function replaceClasses(draft: CatalogRows, records: ClassRecord[]): Promise<void> {
  const oldClass = pairByName(draft.classes, records);
  const subclassesOf = groupByClass(draft.subclasses);
  const abilitiesOf = groupByClass(draft.abilities);
  const startingItemsOf = groupByClass(draft.startingItems);

  const drafts: CatalogRows[] = [];
  for await (const record of paced(records)) {
    const old = oldClass(record.name);
    const own: CatalogRows = {
      ...draft,
      classes: [],
      subclasses: old ? subclassesOf(old.id) : [],
      abilities: old ? abilitiesOf(old.id) : [],
      startingItems: old ? startingItemsOf(old.id) : [],
    };
    putClass(own, record, old);
    drafts.push(own);
  }
  draft.classes = drafts.flatMap(({ classes }) => classes);
  draft.subclasses = drafts.flatMap(({ subclasses }) => subclasses);
  draft.abilities = drafts.flatMap(({ abilities }) => abilities);
  draft.startingItems = drafts.flatMap(({ startingItems }) => startingItems);
}
