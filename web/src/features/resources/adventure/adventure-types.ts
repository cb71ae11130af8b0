import type { ActionKind } from '../../../../../rules/sheet/abilities';

/** Paragraphs are separated by a blank line. "- " begins a list item, and **this** is bold. */
type Prose = string;

export interface Scene {
  title: string;
  minutes: number;
  /** For the Journey Master to read or paraphrase to the table. */
  readAloud: string;
  /** What is going on, what to roll, and what failure costs. */
  running: Prose;
}

export interface Clue {
  fact: string;
  /** At least two ways to learn it, so that no single roll can stall the night. */
  foundBy: string;
}

export interface Numbers {
  hp: number;
  defence: number;
  /** Such as "STRENGTH +3". Any other skill is 0. */
  skills: string[];
  /** How many d6 it rolls at a table that uses the pool. */
  pool: number;
}

export interface Person {
  name: string;
  role: string;
  wants: string;
  knows: string;
  /** How to play them, in a line. */
  manner: string;
  numbers?: Numbers;
}

export interface Lore {
  text: string;
  /** Whether folklore says this, or the game made it up. */
  source: 'tradition' | 'invention';
}

export interface Duppy {
  name: string;
  description: Prose;
  numbers: Numbers;
  moves: { name: string; action: ActionKind; effect: string }[];
  signs: Lore[];
  wards: Lore[];
}

export interface Adventure {
  title: string;
  /** Players, level and length, in a line. */
  suits: string;
  contentNote: string;
  preparation: Prose;
  hook: Prose;
  /** What is really going on. */
  truth: Prose;
  scenes: Scene[];
  clues: Clue[];
  people: Person[];
  duppy: Duppy;
  endings: Prose;
}
