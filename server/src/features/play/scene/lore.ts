import { bestiary } from '../../../../content/bestiary';
import type { Creature } from '../../../../content/bestiary-types';
import type { LoreEntry } from './table.type';

export function creatureOf(key: string | null): Creature | undefined {
  return bestiary.find((creature) => creature.key === key);
}

/** Lists the lore that can be revealed about a creature. The keys do not give the creature away. */
export function loreOf({
  name,
  island,
  tradition,
  signs,
  wards,
}: Creature): Omit<LoreEntry, 'isRevealed'>[] {
  return [
    ...signs.map((sign, index) => ({ ...sign, key: `sign-${index}`, kind: 'SIGN' as const })),
    ...wards.map((ward, index) => ({ ...ward, key: `ward-${index}`, kind: 'WARD' as const })),
    {
      key: 'name',
      kind: 'NAME',
      text: `${name} (${island}). ${tradition}`,
      provenance: 'TRADITION',
    },
  ];
}
