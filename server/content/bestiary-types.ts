/** TRADITION is what folklore says. INVENTION is what this game has added. */
export type Provenance = 'TRADITION' | 'INVENTION';

export interface Lore {
  /** Must not name the creature: it is shown to players who do not yet know what they face. */
  text: string;
  provenance: Provenance;
}

/** Sessions store a creature's key, and lore by its place in a list: add only at the end. */
export interface Creature {
  key: string;
  name: string;
  /** Where it is told of. */
  island: string;
  /** What folklore says of it, and nothing more. */
  tradition: string;
  /** How it acts in this game. Like its numbers, this is invention. */
  invention: string;
  hp: number;
  defence: number;
  signs: Lore[];
  wards: Lore[];
}
