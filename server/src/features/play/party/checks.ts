import { z } from 'zod';
import { DIFFICULTIES } from '../../../../../rules/dice/rolls';
import { PLAYER_LIMITS } from '../../../../../rules/game-sessions';
import { findByName } from '../../../../../rules/sheet/names';
import type { SignedInContext } from '../../../platform/context';
import { invalid, Refusal } from '../../../platform/refusal';
import { line, listOf, parseInput } from '../../../platform/validation';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { readSkills } from '../../catalog/read-catalog';
import { controls, findPlace, placesOf } from '../../tables/places';
import { atTable, characterIn } from '../at-table';
import { addEntry, saveEntry, withEntry } from '../entries/entries';
import type { CheckContent } from '../entries/entry-content';
import type { TableEntryEntity } from '../entries/table-entry.entity';
import { rollAtTable } from '../rolls/make-roll';
import type { RollEntity } from '../rolls/roll.entity';
import type { RollInput } from '../rolls/roll.type';
import type { RequestCheckInput } from './party.type';

export type CheckEntry = TableEntryEntity<CheckContent>;

const requestSchema = z.object({
  turnIds: listOf(z.string(), PLAYER_LIMITS.max),
  skill: line(MAX_LENGTH.skillName),
  difficulty: z.enum(DIFFICULTIES),
});

export function requestCheck(
  context: SignedInContext,
  id: string,
  input: RequestCheckInput,
): Promise<CheckEntry> {
  return atTable(context, { id, capability: 'runGame' }, async (table) => {
    const { turnIds, difficulty, skill: name } = parseInput(requestSchema, input);
    const skill = findByName(await readSkills(table.transaction), name)?.name;
    if (!skill) throw invalid('skill', 'unknownSkill', { name });
    const places = [...new Set(turnIds)].map((turnId) => findPlace(table, turnId, 'turnIds'));
    if (places.length === 0 || places.some(({ foe }) => foe))
      throw invalid('turnIds', 'targetNeeded');

    const asked = places.map((place) => ({ id: place.id, name: place.name, hasAnswered: false }));
    return addEntry(table, { kind: 'CHECK', skill, difficulty, asked }, places);
  });
}

/** Rolls the check that the viewer was asked for. Each player answers once. */
export function answerCheck(
  context: SignedInContext,
  id: string,
  choices: Pick<RollInput, 'faces' | 'ticked'>,
): Promise<RollEntity> {
  return withEntry(context, { id, kind: 'CHECK', capability: 'play' }, async (table, entry) => {
    const { skill, difficulty, asked } = entry.content;
    const own = placesOf(table).find((place) => place.seat && controls(table, place));
    if (!own || !asked.some((each) => each.id === own.id && !each.hasAnswered))
      throw new Refusal({ code: 'CONFLICT', field: 'entryId', messageKey: 'checkAnswered' });

    const answered = asked.map((each) =>
      each.id === own.id ? { ...each, hasAnswered: true } : each,
    );
    await saveEntry(table, entry, { content: { ...entry.content, asked: answered } });
    const check = { ...choices, skill, difficulty, modifier: 0, isHelped: false, isSecret: false };
    const catalog = await readSkills(table.transaction);
    return rollAtTable(table, { character: characterIn(table, own, 'entryId'), catalog }, check);
  });
}
