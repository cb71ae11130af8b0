import { FOE_DEFAULTS } from '../../../../../rules/scene/scene';
import { parseWholeNumber } from '../../../../../rules/whole-numbers';
import type { TableTurnFragment, TableViewFragment } from '../table.generated';

type FoeSheet = NonNullable<TableTurnFragment['foe']>;
type Move = FoeSheet['moves'][number];

export interface FoeValues {
  name: string;
  hp: string;
  defence: string;
  bonus: string;
  pool: string;
  emblem: string;
  isHidden: boolean;
  skills: { name: string; bonus: string }[];
  moves: (Omit<Move, 'skill' | 'damage'> & { skill: string; damage: string })[];
}

type FoeInput = FoeSheet & { name: string; hp: number; defence: number; emblem: string };

const ORDINARY_FOE = { hp: 6, defence: 2 };

export const BLANK_MOVE: FoeValues['moves'][number] = {
  name: '',
  text: '',
  skill: '',
  damage: '1d4',
  isSpiritual: false,
  range: 'CLOSE',
};

/** A new foe has the chosen creature's numbers but not its name, which the players may not know yet. */
export function valuesOf(
  table: TableViewFragment,
  turn: TableTurnFragment | undefined,
  firstMove: string,
): FoeValues {
  const usual = table.creature ?? ORDINARY_FOE;
  const foe = turn?.foe;
  return {
    name: turn?.name ?? '',
    hp: String(turn?.vitals?.maxHp ?? usual.hp),
    defence: String(turn?.defence ?? usual.defence),
    bonus: String(foe?.bonus ?? FOE_DEFAULTS.bonus),
    pool: String(foe?.pool ?? FOE_DEFAULTS.pool),
    emblem: turn?.emblem ?? FOE_DEFAULTS.emblem,
    isHidden: foe?.isHidden ?? false,
    skills: foe?.skills.map(({ name, bonus }) => ({ name, bonus: String(bonus) })) ?? [],
    moves: foe?.moves.map(({ name, text, skill, damage, isSpiritual, range }) => {
      return { name, text, isSpiritual, range, skill: skill ?? '', damage: damage ?? '' };
    }) ?? [{ ...BLANK_MOVE, name: firstMove }],
  };
}

export function inputOf({ hp, defence, bonus, pool, skills, ...rest }: FoeValues): FoeInput {
  const number = (text: string): number => parseWholeNumber(text) ?? 0;
  return {
    ...rest,
    hp: number(hp),
    defence: number(defence),
    bonus: number(bonus),
    pool: number(pool),
    skills: skills.map((skill) => ({ name: skill.name, bonus: number(skill.bonus) })),
  };
}
