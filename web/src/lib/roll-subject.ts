/** What was tapped on a sheet. Its numbers are for showing the chance: the server uses its own. */
export interface RollSubject {
  characterId: string;
  label: string;
  skillName: string;
  skill: number;
  stat: number;
  /** A weapon's id in the inventory. */
  itemId?: string;
}

export type OnRoll = (subject: RollSubject) => void;
