/**
 * Describes what was tapped on a sheet. Its numbers only show the chance; the server rolls with its
 * own.
 */
export interface RollSubject {
  characterId: string;
  label: string;
  skillName: string;
  skill: number;
  stat: number;
  /** This is the inventory id of the weapon, for an attack. */
  itemId?: string;
}

export type OnRoll = (subject: RollSubject) => void;
