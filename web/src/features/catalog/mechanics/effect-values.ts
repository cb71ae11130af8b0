import {
  detailsOf,
  OPERATIONS,
  type Detail,
  type Operation,
} from '../../../../../rules/effect-details';
import {
  MECHANICS_LIMITS,
  type Branch,
  type Duration,
  type Effect,
} from '../../../../../rules/mechanics';
import { parseWholeNumber } from '../../../../../rules/whole-numbers';
import type { CatalogEffectFragment } from '../catalog.generated';
import type { MechanicsEffectInput } from './mechanics.generated';

/** The form holds a choice for every operation, and `operation` says which of them counts. */
export interface EffectValues extends Required<Pick<Effect, Operation>> {
  operation: Operation;
  by: string;
  times: string;
  isSpiritual: boolean;
  when: Branch | '';
  toSelf: boolean;
  until: Duration;
  /** There is always one for each select, and those that are not used are blank. */
  skills: string[];
  onlyAttacks: boolean;
  skill: string;
  condition: string;
}

export function effectValuesOf(effect?: CatalogEffectFragment): EffectValues {
  return {
    operation: OPERATIONS.find((operation) => effect?.[operation]) ?? 'adjust',
    adjust: effect?.adjust ?? 'HP',
    modify: effect?.modify ?? 'ROLL',
    mark: effect?.mark ?? 'PINNED',
    clear: effect?.clear ?? 'PINNED',
    override: effect?.override ?? 'BEST_DIE',
    by: effect?.by ?? '',
    times: String(effect?.times ?? ''),
    isSpiritual: effect?.isSpiritual ?? false,
    when: effect?.when ?? '',
    toSelf: effect?.toSelf ?? false,
    until: effect?.until ?? 'CLEARED',
    skills: Array.from(
      { length: MECHANICS_LIMITS.skills },
      (_, index) => effect?.skills?.[index] ?? '',
    ),
    onlyAttacks: effect?.onlyAttacks ?? false,
    skill: effect?.skill ?? '',
    condition: effect?.condition ?? '',
  };
}

export function detailsInUse(values: EffectValues): Detail[] {
  return detailsOf({ [values.operation]: values[values.operation] });
}

/** A field that is not shown is not sent, so what was once typed there cannot be refused. */
export function effectInputOf(values: EffectValues): MechanicsEffectInput {
  const details: Pick<MechanicsEffectInput, Detail> = {
    by: values.by,
    times: parseWholeNumber(values.times),
    isSpiritual: values.isSpiritual,
    until: values.until === 'CLEARED' ? null : values.until,
    skills: values.skills.filter(Boolean),
    onlyAttacks: values.onlyAttacks,
    skill: values.skill,
  };
  return {
    [values.operation]: values[values.operation],
    ...Object.fromEntries(detailsInUse(values).map((detail) => [detail, details[detail]])),
    when: values.when || null,
    toSelf: values.toSelf,
    condition: values.condition,
  };
}
