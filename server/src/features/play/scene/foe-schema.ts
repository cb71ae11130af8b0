import { z } from 'zod';
import { formatDice, parseDice } from '../../../../../rules/dice/dice-notation';
import { OPPOSITION_RANGE } from '../../../../../rules/dice/rolls';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { DISTANCES } from '../../../../../rules/play';
import { FOE_EMBLEMS } from '../../../../../rules/scene/foe-emblems';
import { FOE_HP, FOE_POOL, SCENE_LIMITS } from '../../../../../rules/scene/scene';
import { fold } from '../../../../../rules/text';
import {
  between,
  line,
  listOf,
  notBlank,
  orNull,
  paragraphs,
  withMessage,
} from '../../../platform/validation';

const name = notBlank(line(MAX_LENGTH.label));
const skillName = line(MAX_LENGTH.skillName);

const damage = orNull(line(MAX_LENGTH.label))
  .refine((text) => text === null || parseDice(text), withMessage('diceInvalid'))
  .transform((text) => {
    const dice = parseDice(text ?? '');
    return dice && formatDice(dice);
  });

function namedList<Item extends { name: string }>(
  item: z.ZodType<Item>,
  max: number,
): z.ZodType<Item[]> {
  return listOf(item, max).refine(
    (items) => new Set(items.map((each) => fold(each.name))).size === items.length,
    withMessage('nameTaken'),
  );
}

const move = z.object({
  name,
  text: paragraphs(MAX_LENGTH.phrase),
  skill: orNull(skillName).default(null),
  damage: damage.default(null),
  isSpiritual: z.boolean(),
  range: z.enum(DISTANCES),
});

/** `hp` is the foe's full HP. */
export const foeSchema = z.object({
  name,
  hp: between(FOE_HP),
  defence: between(OPPOSITION_RANGE),
  isHidden: z.boolean(),
  emblem: z.enum(FOE_EMBLEMS),
  bonus: between(OPPOSITION_RANGE),
  pool: between(FOE_POOL),
  skills: namedList(
    z.object({ name: notBlank(skillName), bonus: between(OPPOSITION_RANGE) }),
    SCENE_LIMITS.skills,
  ),
  moves: namedList(move, SCENE_LIMITS.moves),
});
