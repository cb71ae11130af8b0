import { z } from 'zod';
import { MAX_EXPERIENCE } from '../../../../../rules/play';
import type { Command } from '../../../../../rules/sheet/commands/command';
import { MAX_MONEY } from '../../../../../rules/sheet/money';
import type { SignedInContext } from '../../../platform/context';
import { pick } from '../../../platform/pick';
import { between, overlay, parseInput } from '../../../platform/validation';
import { writeAuditLog } from '../../audit/audit-log';
import { draftsOf, notify } from '../../notifications/notify';
import { parseReason } from '../../notifications/reason';
import { characterName } from '../character-name';
import type { Character } from '../character.type';
import { writeChange } from '../sheet/write-change';
import { toCharacter } from '../to-character';
import { characterCorrected } from './correction-notice';
import { lockCharacterOfMember } from './lock-character-of-member';

const CORRECTED = ['name', 'experience', 'money'] as const;

const correctionSchema = z.object({
  name: characterName.optional(),
  experience: between({ min: 0, max: MAX_EXPERIENCE }).optional(),
  money: between({ min: 0, max: MAX_MONEY }).optional(),
});

export interface Correction {
  name?: string | null;
  experience?: number | null;
  money?: number | null;
  reason?: string | null;
}

/** Each change goes into the sheet's history, where its player can see it. */
export function correctCharacter(
  context: SignedInContext,
  id: string,
  { reason: typedReason, ...input }: Correction,
): Promise<Character> {
  return context.db.transaction(async (transaction) => {
    const reason = parseReason(typedReason);
    const { character: before } = await lockCharacterOfMember(transaction, id);
    const wanted = overlay(before, parseInput(correctionSchema, input));
    const commands: Command[] = [
      { type: 'rename', name: wanted.name },
      { type: 'awardExperience', amount: wanted.experience - before.experience },
      { type: 'adjustCounter', counter: 'money', by: wanted.money - before.money },
    ];
    let character = before;
    for (const command of commands)
      character = await writeChange(context, transaction, character, command);
    if (character === before) return toCharacter(before);

    await writeAuditLog({ ...context, actsForMemberId: before.ownerId }, transaction, [
      {
        kind: 'CHARACTER',
        recordId: id,
        recordName: character.name,
        before: pick(before, CORRECTED),
        after: pick(character, CORRECTED),
      },
    ]);
    await notify(context, transaction, draftsOf(characterCorrected, { character, reason }));
    return toCharacter(character);
  });
}
