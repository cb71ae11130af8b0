import type { DataSource, EntityManager } from 'typeorm';
import { parseSkillBonus } from '../../../../rules/sheet/skills';
import { backgrounds } from '../../../content/backgrounds';
import { bundledClasses } from '../../../content/bundled-classes';
import type { ClassContent } from '../../../content/content-types';
import { skills } from '../../../content/skills';
import { acquireLock } from '../../platform/database/advisory-locks';
import { AbilityEntity } from './ability.entity';
import { BackgroundEntity } from './background.entity';
import { ClassEntity } from './class.entity';
import { ItemEntity } from './item.entity';
import { SeedEntity } from './seed.entity';
import { SkillEntity } from './skill.entity';
import { StartingItemEntity } from './starting-item.entity';
import { SubclassEntity } from './subclass.entity';

const SEED = { name: 'catalog' };

type FindSkillId = (name: string | undefined) => string | undefined;

/** Loads the bundled game data, once in the life of a database. */
export async function seedCatalog(db: DataSource): Promise<void> {
  await db.transaction(async (transaction) => {
    await acquireLock(transaction, 'setUp');
    if (await transaction.existsBy(SeedEntity, SEED)) return;

    const skillRows = await transaction.save(SkillEntity, numbered(skills));
    const skillId: FindSkillId = (name) => skillRows.find((skill) => skill.name === name)?.id;

    await transaction.insert(
      BackgroundEntity,
      numbered(backgrounds).map(({ statAdjustment, skills: [first, second], ...background }) => ({
        ...background,
        ...statAdjustment,
        firstSkillId: skillId(first),
        secondSkillId: skillId(second),
      })),
    );
    for (const content of bundledClasses) await seedClass(transaction, content, skillId);
    await transaction.insert(SeedEntity, SEED);
  });
}

async function seedClass(
  transaction: EntityManager,
  content: ClassContent,
  skillId: FindSkillId,
): Promise<void> {
  const { subclasses, abilities, startingItems, classSkill, levelProgression, ...columns } =
    content;
  const { id: classId } = await transaction.save(ClassEntity, {
    ...columns,
    classSkillId: skillId(classSkill),
    levelProgression: levelProgression.map(({ feature, ...step }) => ({
      ...step,
      feature: feature ? { mechanics: null, ...feature } : null,
    })),
  });

  await transaction.insert(
    SubclassEntity,
    numbered(subclasses).map(({ skillIncrease, ...subclass }) => {
      const bonus = parseSkillBonus(skillIncrease);
      return { ...subclass, classId, skillId: skillId(bonus?.skill), skillAmount: bonus?.amount };
    }),
  );
  await transaction.insert(
    AbilityEntity,
    numbered(abilities).map((ability) => ({ ...ability, classId })),
  );

  const items = await transaction.save(
    ItemEntity,
    startingItems.map(({ damageSkill, ...item }) => ({
      ...item,
      damageSkillId: skillId(damageSkill),
    })),
  );
  await transaction.insert(
    StartingItemEntity,
    items.map((item, position) => ({ classId, itemId: item.id, position })),
  );
}

function numbered<Row>(rows: readonly Row[]): (Row & { position: number })[] {
  return rows.map((row, position) => ({ ...row, position }));
}
