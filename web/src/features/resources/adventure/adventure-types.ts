import type { ActionKind } from '../../../../../rules/sheet/abilities';

type Markdown = string;

export interface Scene {
  title: string;
  minutes: number;
  /** The Journey Master reads or paraphrases this to the players. */
  readAloud: string;
  /** This explains what is going on, what to roll, and what failure costs. */
  running: Markdown;
}

export interface Clue {
  fact: string;
  /** Give at least two ways to find the clue, so that one failed roll cannot stall the game. */
  foundBy: string;
}

export interface StatBlock {
  hp: number;
  defence: number;
  /** Each entry reads like "STRENGTH +3". Any other skill is 0. */
  skills: string[];
  /** This is the number of d6 to roll under the dice pool rules. */
  pool: number;
}

export interface Person {
  name: string;
  role: string;
  wants: string;
  knows: string;
  /** This says in one line how to play them. */
  manner: string;
  numbers?: StatBlock;
}

export interface Lore {
  text: string;
  /** This says whether the detail comes from folklore or was invented for the game. */
  source: 'tradition' | 'invention';
}

export interface Duppy {
  name: string;
  description: Markdown;
  numbers: StatBlock;
  moves: { name: string; action: ActionKind; effect: string }[];
  signs: Lore[];
  wards: Lore[];
}

export interface Adventure {
  title: string;
  /** This gives the number of players, their level and the length in one line. */
  suits: string;
  contentNote: string;
  preparation: Markdown;
  hook: Markdown;
  /** This explains what is really going on. */
  truth: Markdown;
  scenes: Scene[];
  clues: Clue[];
  people: Person[];
  duppy: Duppy;
  endings: Markdown;
}
