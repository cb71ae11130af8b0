import { scoreIn } from '../../../../../rules/sheet/skills';
import type { OnRoll, RollSubject } from '../../../lib/roll-subject';
import type { LivingSheetFragment, RolledSkillFragment } from './living-sheet.generated';

export interface SheetProps {
  sheet: LivingSheetFragment;
}

export interface RollingProps extends SheetProps {
  allSkills: RolledSkillFragment[];
  /** This is omitted if the viewer cannot roll for this character. */
  onRoll?: OnRoll;
}

export function rollSubjectFor({ sheet, allSkills }: RollingProps, skillName: string): RollSubject {
  const stat = allSkills.find(({ name }) => name === skillName)?.stat ?? 'MIND';
  return {
    characterId: sheet.id,
    label: skillName,
    skillName,
    skill: scoreIn(sheet.skills, skillName),
    stat: sheet.stats[stat.toLowerCase() as Lowercase<typeof stat>],
  };
}

/**
 * Lists the catalog's skills, then any of the character's that the catalog has renamed or deleted.
 */
export function skillNamesOf({ sheet, allSkills }: RollingProps): string[] {
  return [...new Set([...allSkills, ...sheet.skills].map(({ name }) => name))];
}
