import { z } from 'zod';
import { FOE_HP } from '../../../../../rules/scene/scene';
import { clamp } from '../../../../../rules/sheet/counters';
import type { SignedInContext } from '../../../platform/context';
import { pick } from '../../../platform/pick';
import { invalid, Refusal } from '../../../platform/refusal';
import { between, parseInput } from '../../../platform/validation';
import { findPlace } from '../../tables/places';
import { saveState } from '../../tables/table-state';
import { changeCharacter, characterIn, type LockedTable } from '../at-table';
import { playerIdsIn, saveEntry, withEntry } from '../entries/entries';
import type { AppliedChange, OutcomeContent } from '../entries/entry-content';
import type { TableEntryEntity } from '../entries/table-entry.entity';
import { withFoe } from '../scene/foes';
import type { ChangeOutcomeInput } from './action.type';

export type OutcomeEntry = TableEntryEntity<OutcomeContent>;

const byAmountSchema = z.object({ by: between({ min: -FOE_HP.max, max: FOE_HP.max }) });

export function isWaiting({ status, results }: OutcomeContent): boolean {
  return status === 'OPEN' && results.some(({ hp }) => hp !== 0);
}

function withOutcome(
  context: SignedInContext,
  id: string,
  work: (table: LockedTable, entry: OutcomeEntry) => Promise<OutcomeEntry> | OutcomeEntry,
): Promise<OutcomeEntry> {
  const request = { id, kind: 'OUTCOME', capability: 'runGame' } as const;
  return withEntry(context, request, async (table, entry) => work(table, entry));
}

function assertOpen({ content }: OutcomeEntry): void {
  if (content.status !== 'OPEN')
    throw new Refusal({ code: 'CONFLICT', field: 'entryId', messageKey: 'outcomeSettled' });
}

/**
 * Changes a foe's HP, and returns by how much it really changed. A foe from the last fight is
 * changed too, because that fight can be resumed.
 */
async function adjustFoe(table: LockedTable, foeId: string, by: number): Promise<number> {
  const { state } = table;
  const { endedFight } = state;
  const known = [...state.turnOrder, ...(endedFight?.turnOrder ?? [])];
  const foe = known.find(({ id }) => id === foeId)?.foe;
  if (!foe) return 0;
  const changed = { ...foe, hp: clamp(foe.hp + by, foe.maxHp) };
  table.state = {
    ...state,
    turnOrder: withFoe(state, foeId, changed),
    endedFight: endedFight && { ...endedFight, turnOrder: withFoe(endedFight, foeId, changed) },
  };
  await saveState(table.transaction, table.state);
  return changed.hp - foe.hp;
}

/** Makes an open outcome's changes to HP and harm, and records them so that they can be undone. */
export async function applyChanges(table: LockedTable, entry: OutcomeEntry): Promise<OutcomeEntry> {
  const { results, action } = entry.content;
  const track = action.attack?.track ?? 'physicalHarm';
  const applied: AppliedChange[] = [];
  for (const { target, hp } of results.filter((result) => result.hp !== 0)) {
    const place = findPlace(table, target.id, 'entryId');
    if (place.foe) {
      applied.push({ foeId: place.id, hp: await adjustFoe(table, place.id, hp) });
      continue;
    }
    const before = characterIn(table, place, 'entryId');
    const after = await changeCharacter(table, before, { type: 'takeOutcome', by: hp, track });
    const counters = ['hp', track] as const;
    const change = {
      kind: 'COUNTER',
      before: pick(before, counters),
      after: pick(after, counters),
    } as const;
    applied.push({ characterId: before.id, change });
  }
  return saveEntry(table, entry, { applied, content: { ...entry.content, status: 'APPLIED' } });
}

/** Applying an outcome that is already applied does nothing, so two taps or two tabs are harmless. */
export function applyOutcome(context: SignedInContext, id: string): Promise<OutcomeEntry> {
  return withOutcome(context, id, (table, entry) => {
    if (entry.content.status === 'APPLIED') return entry;
    assertOpen(entry);
    return applyChanges(table, entry);
  });
}

/** Takes back the amounts that were applied, or a dismissal. Whoever has since left is passed over. */
export function undoOutcome(context: SignedInContext, id: string): Promise<OutcomeEntry> {
  return withOutcome(context, id, async (table, entry) => {
    const { content, applied } = entry;
    if (content.status === 'OPEN') return entry;
    if (content.status === 'REROLLED') throw invalid('entryId', 'cannotUndo');

    for (const step of applied?.toReversed() ?? []) {
      if ('foeId' in step) {
        await adjustFoe(table, step.foeId, -step.hp);
        continue;
      }
      const character = table.party.find((each) => each.id === step.characterId);
      if (character)
        await changeCharacter(table, character, { type: 'undoOutcome', change: step.change });
    }
    return saveEntry(table, entry, { applied: null, content: { ...content, status: 'OPEN' } });
  });
}

export function dismissOutcome(context: SignedInContext, id: string): Promise<OutcomeEntry> {
  return withOutcome(context, id, (table, entry) => {
    if (entry.content.status === 'DISMISSED') return entry;
    assertOpen(entry);
    return saveEntry(table, entry, { content: { ...entry.content, status: 'DISMISSED' } });
  });
}

/** Changes the amount or the target of one result. Damage never turns into healing, nor the reverse. */
export function changeOutcome(
  context: SignedInContext,
  id: string,
  { index, targetId, ...input }: ChangeOutcomeInput,
): Promise<OutcomeEntry> {
  return withOutcome(context, id, (table, entry) => {
    assertOpen(entry);
    const { by } = parseInput(byAmountSchema, input);
    const { content, isSecret } = entry;
    const result = content.results[index];
    if (!result) throw invalid('index', 'invalid');
    const place = targetId ? findPlace(table, targetId, 'targetId') : null;
    if (place?.foe?.isHidden && !isSecret) throw invalid('targetId', 'foeIsHidden');

    const amount = clamp(Math.abs(result.hp) + by, FOE_HP.max);
    const changed = {
      ...result,
      hp: content.action.attack ? 0 - amount : amount,
      target: place ? { id: place.id, name: place.name } : result.target,
    };
    return saveEntry(table, entry, {
      content: { ...content, results: content.results.with(index, changed) },
      namedUserIds: [...new Set([...entry.namedUserIds, ...playerIdsIn(place ? [place] : [])])],
    });
  });
}
