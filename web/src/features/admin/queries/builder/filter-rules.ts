import type { ColumnName } from '../../../../../../rules/bulk-queries';
import type { Condition, Filter } from '../../../../../../rules/query-state';

export const RULE_MODES = ['is', 'isNot', 'isEmpty', 'isNotEmpty'] as const;
export type RuleMode = (typeof RULE_MODES)[number];

/** One line of the query builder. A column can have a condition, a negated one, and a test for being empty. */
export type Rule =
  | { mode: 'is' | 'isNot'; condition: Condition }
  | { mode: 'isEmpty' | 'isNotEmpty'; condition?: undefined };

export function rulesOf(filter: Filter, name: ColumnName): Rule[] {
  const [wanted, unwanted, isEmpty] = [filter[name], filter.not?.[name], filter.isEmpty?.[name]];
  const rules: Rule[] = [];
  if (wanted !== undefined) rules.push({ mode: 'is', condition: wanted });
  if (unwanted !== undefined) rules.push({ mode: 'isNot', condition: unwanted });
  if (isEmpty !== undefined) rules.push({ mode: isEmpty ? 'isEmpty' : 'isNotEmpty' });
  return rules;
}

function withEntry<Value>(
  entries: Partial<Record<ColumnName, Value>> | undefined,
  name: ColumnName,
  value: Value | undefined,
): Partial<Record<ColumnName, Value>> | undefined {
  const changed = { ...entries, [name]: value };
  return Object.values(changed).some((each) => each !== undefined) ? changed : undefined;
}

/** Returns the filter with these as all of one column's rules. */
export function withRules(filter: Filter, name: ColumnName, rules: Rule[]): Filter {
  const conditionOf = (mode: RuleMode): Condition | undefined =>
    rules.find((rule) => rule.mode === mode)?.condition;
  const emptiness = rules.find(({ condition }) => condition === undefined);
  return {
    ...filter,
    [name]: conditionOf('is'),
    not: withEntry(filter.not, name, conditionOf('isNot')),
    isEmpty: withEntry(filter.isEmpty, name, emptiness && emptiness.mode === 'isEmpty'),
  };
}
