import { byName } from '../../../../../rules/sheet/names';
import { formatSkillBonus } from '../../../../../rules/sheet/skills';
import type { AbilityEntity } from '../ability.entity';
import type { BackgroundEntity } from '../background.entity';
import { groupByClass, type CatalogRows } from '../catalog-rows';
import type { ClassEntity } from '../class.entity';
import type { ItemEntity } from '../item.entity';
import type { SkillEntity } from '../skill.entity';
import type { StartingItemEntity } from '../starting-item.entity';
import type { SubclassEntity } from '../subclass.entity';
import type {
  BackgroundRecord,
  CatalogRecords,
  ClassRecord,
  ItemRecord,
  SkillRecord,
  SubclassRecord,
} from './records';

/** Turns rows into records, with names in the place of ids. */
export class RecordBuilder {
  private readonly names: Map<string, string>;
  private readonly subclassesOf: (classId: string) => SubclassEntity[];
  private readonly startingItemsOf: (classId: string) => StartingItemEntity[];
  private readonly abilitiesOf: (classId: string) => AbilityEntity[];

  /**
   * If a `later` catalog is given, its names are used. Renaming a record then does not look like a
   * change to every record that refers to it.
   */
  constructor(
    private readonly rows: CatalogRows,
    later: CatalogRows = rows,
  ) {
    const named = [rows, later].flatMap(({ skills, items, classes }) => [
      ...skills,
      ...items,
      ...classes,
    ]);
    this.names = new Map(named.map(({ id, name }) => [id, name]));
    this.subclassesOf = groupByClass(rows.subclasses);
    this.startingItemsOf = groupByClass(rows.startingItems);
    this.abilitiesOf = groupByClass(rows.abilities);
  }

  nameOf(id: string): string {
    const name = this.names.get(id);
    if (name === undefined) throw new Error(`The catalog has no record ${id}.`);
    return name;
  }

  catalog(): CatalogRecords {
    const { skills, backgrounds, items, classes } = this.rows;
    return {
      skills: skills.map((row) => this.skill(row)),
      backgrounds: backgrounds.map((row) => this.background(row)),
      items: items.toSorted(byName).map((row) => this.item(row)),
      classes: classes.toSorted(byName).map((row) => this.characterClass(row)),
    };
  }

  skill({ name, stat, description }: SkillEntity): SkillRecord {
    return { name, stat, description };
  }

  background(row: BackgroundEntity): BackgroundRecord {
    const { name, description, mind, body, soul } = row;
    const skills = [row.firstSkillId, row.secondSkillId].map((id) => this.nameOf(id));
    return { name, description, statAdjustment: { mind, body, soul }, skills };
  }

  item({ id: _id, version: _version, damageSkillId, ...columns }: ItemEntity): ItemRecord {
    return { ...columns, damageSkill: damageSkillId && this.nameOf(damageSkillId) };
  }

  subclass(row: SubclassEntity): SubclassRecord {
    const { name, statIncrease, skillId, skillAmount, example, featureDescription, otherDetails } =
      row;
    const skillIncrease =
      skillId && formatSkillBonus({ skill: this.nameOf(skillId), amount: skillAmount });
    return {
      name,
      statIncrease,
      skillIncrease,
      example,
      featureDescription,
      otherDetails,
      mechanics: row.mechanics,
    };
  }

  characterClass({ id, version: _version, classSkillId, ...columns }: ClassEntity): ClassRecord {
    return {
      ...columns,
      classSkill: classSkillId && this.nameOf(classSkillId),
      subclasses: this.subclassesOf(id).map((row) => this.subclass(row)),
      startingItems: this.startingItemsOf(id).map(({ itemId }) => this.nameOf(itemId)),
      abilities: this.abilitiesOf(id).map(({ name, action, effect, mechanics }) => ({
        name,
        action,
        effect,
        mechanics,
      })),
    };
  }
}
