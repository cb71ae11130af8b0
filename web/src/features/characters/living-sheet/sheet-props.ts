import { asNamedOnSheet, findSkillOnSheet, scoreIn } from '../../../../../rules/sheet/skills';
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

export function rollSubjectFor({ sheet, allSkills }: RollingProps, name: string): RollSubject {
  const { name: skillName = name, stat = 'MIND' } =
    findSkillOnSheet(allSkills, sheet.skills, name) ?? {};
  return {
    characterId: sheet.id,
    label: skillName,
    skillName,
    skill: scoreIn(sheet.skills, skillName),
    stat: sheet.stats[stat.toLowerCase() as Lowercase<typeof stat>],
  };
}

/**
 * Lists the catalog's skills, then any of the character's that the catalog has deleted.
 */
export function skillNamesOf({ sheet, allSkills }: RollingProps): string[] {
  return [
    ...new Set(
      [...asNamedOnSheet(allSkills, sheet.skills), ...sheet.skills].map(({ name }) => name),
    ),
  ];
}
