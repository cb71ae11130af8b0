import { bestiary } from '../../../../content/bestiary';
import type { Creature } from '../../../../content/bestiary-types';
import type { SignedInContext } from '../../../platform/context';
import { invalid } from '../../../platform/refusal';
import { fileLore, readKnownLore } from '../../campaigns/case-file/file-from-table';
import type { TableState } from '../../tables/table-state';
import { addEntry } from '../entries/entries';
import { changeScene } from './change-scene';
import type { LoreEntry } from './table.type';

export function creatureOf(key: string | null): Creature | undefined {
  return bestiary.find((creature) => creature.key === key);
}

/** Lists the lore that can be revealed about a creature. The keys do not give the creature away. */
function loreOf({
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

/** Lists the lore of the table's present creature. */
export function loreAt({ creatureKey, revealed }: TableState): LoreEntry[] {
  const creature = creatureOf(creatureKey);
  return (creature ? loreOf(creature) : []).map((lore) => ({
    ...lore,
    isRevealed: revealed.includes(`${creatureKey}/${lore.key}`),
  }));
}

/** What was revealed of each creature is kept, so choosing the wrong one for a moment loses nothing. */
export function setCreature(
  context: SignedInContext,
  id: string,
  creatureKey: string | null,
): Promise<void> {
  return changeScene(context, { id }, async ({ transaction, session, state }) => {
    if (creatureKey !== null && !creatureOf(creatureKey)) throw invalid('key', 'invalid');
    // What a campaign's party has learned in earlier weeks stays known.
    const known = creatureKey ? await readKnownLore(transaction, session, creatureKey) : [];
    const revealed = new Set([...state.revealed, ...known.map((key) => `${creatureKey}/${key}`)]);
    return { creatureKey, revealed: [...revealed] };
  });
}

export function revealLore(context: SignedInContext, id: string, key: string): Promise<void> {
  return changeScene(context, { id }, async (table) => {
    const { creatureKey, revealed } = table.state;
    const lore = loreAt(table.state).find((entry) => entry.key === key);
    if (!lore || !creatureKey) throw invalid('key', 'invalid');
    if (lore.isRevealed) return {};
    const { kind: loreKind, provenance, text } = lore;
    await addEntry(table, { kind: 'REVEAL', loreKind, provenance, text });
    const creatureName = loreKind === 'NAME' ? creatureOf(creatureKey)?.name : undefined;
    await fileLore(table.transaction, table.viewer.id, table.session, {
      ...lore,
      creatureKey,
      creatureName,
    });
    return { revealed: [...revealed, `${creatureKey}/${key}`] };
  });
}
