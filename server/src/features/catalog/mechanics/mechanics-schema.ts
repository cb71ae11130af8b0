import { z } from 'zod';
import { DIFFICULTIES } from '../../../../../rules/dice/rolls';
import { detailsOf, MAX_CONDITION_LENGTH } from '../../../../../rules/effect-details';
import {
  ADJUSTED,
  BRANCHES,
  DURATIONS,
  GATE_KINDS,
  MARKS,
  MECHANICS_LIMITS,
  MODIFIED,
  OVERRIDES,
  TARGETS,
  TRIGGERS,
  USE_LIMITS,
  type Effect,
  type Gate,
  type Mechanics,
} from '../../../../../rules/mechanics';
import { DISTANCES } from '../../../../../rules/play';
import {
  looseList,
  oneOf,
  optional,
  requiredLine,
  wholeNumber,
  yesOrNo,
} from '../../../platform/loose-values';
import { pick } from '../../../platform/pick';
import { skillName } from '../skill-name';
import { amount } from './amount';
import { problemsOf } from './mechanics-problems';

type Filled<Value> = { [Key in keyof Value]?: Value[Key] | null };

/** Leaves out each property that is null, false or an empty list. */
function sparse<Value extends object>(filled: Filled<Value>): Value {
  const hasValue = (value: unknown): boolean =>
    Array.isArray(value) ? value.length > 0 : Boolean(value);
  return Object.fromEntries(Object.entries(filled).filter(([, value]) => hasValue(value))) as Value;
}

const gate = z
  .strictObject({
    kind: oneOf(GATE_KINDS),
    skill: skillName,
    against: optional(skillName),
    difficulty: optional(oneOf(DIFFICULTIES)),
  })
  .transform(({ kind, skill, against, difficulty }) =>
    sparse<Gate>({
      kind,
      skill,
      against: kind === 'CONTEST' ? against : null,
      difficulty: kind === 'CHECK' && difficulty !== 'normal' ? difficulty : null,
    }),
  );

const effect = z
  .strictObject({
    adjust: optional(oneOf(ADJUSTED)),
    modify: optional(oneOf(MODIFIED)),
    mark: optional(oneOf(MARKS)),
    clear: optional(oneOf(MARKS)),
    override: optional(oneOf(OVERRIDES)),
    by: optional(amount),
    times: optional(wholeNumber({ min: 1, max: MECHANICS_LIMITS.times })),
    isSpiritual: optional(yesOrNo),
    when: optional(oneOf(BRANCHES)),
    toSelf: optional(yesOrNo),
    until: optional(oneOf(DURATIONS)),
    skills: looseList(skillName, MECHANICS_LIMITS.skills).transform((names) => [...new Set(names)]),
    onlyAttacks: optional(yesOrNo),
    skill: optional(skillName),
    condition: optional(requiredLine(MAX_CONDITION_LENGTH)),
  })
  .transform((given) => {
    const { adjust, modify, mark, clear, override, when, toSelf, condition } = given;
    const common = sparse<Effect>({
      adjust,
      modify,
      mark,
      clear,
      override,
      when,
      toSelf,
      condition,
    });
    return sparse<Effect>({ ...common, ...pick(given, detailsOf(common)) });
  });

const whole = z
  .strictObject({
    trigger: optional(oneOf(TRIGGERS)),
    target: optional(oneOf(TARGETS)),
    range: optional(oneOf(DISTANCES)),
    limit: optional(oneOf(USE_LIMITS)),
    gate: optional(gate),
    effects: looseList(effect, MECHANICS_LIMITS.effects),
  })
  .transform((given, context) => {
    const mechanics = sparse<Mechanics>({ ...given, range: given.target && given.range });
    for (const { path, messageKey } of problemsOf(mechanics)) {
      context.addIssue({ code: 'custom', path, params: { messageKey } });
    }
    return Object.keys(mechanics).length > 0 ? mechanics : null;
  });

/**
 * Reads mechanics into their sparse form, which is null if they say nothing. Omitted mechanics stay
 * undefined, because they can still be kept or gained.
 *
 * Skills are not looked up, so that a file still imports after one is renamed or deleted.
 */
export const mechanicsSchema = z.unknown().pipe(optional(whole)).optional();
