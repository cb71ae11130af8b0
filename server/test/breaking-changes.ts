import { isDeepStrictEqual } from 'node:util';
import { getDirective } from '@graphql-tools/utils';
import {
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  isInputObjectType,
  isObjectType,
  type GraphQLField,
  type GraphQLSchema,
} from 'graphql';
import type { AuthRule } from '../src/platform/graphql/auth-directive';

const ACCESS_LEVELS = ['PUBLIC', 'USER', 'MOD', 'ADMIN'];

function ruleOf(schema: GraphQLSchema, field: GraphQLField<unknown, unknown>): AuthRule {
  const rule = getDirective(schema, field, 'auth')?.[0] as AuthRule | undefined;
  return rule ?? { requires: 'PUBLIC', orOwner: false };
}

function isStricter(before: AuthRule, after: AuthRule): boolean {
  const rise = ACCESS_LEVELS.indexOf(after.requires) - ACCESS_LEVELS.indexOf(before.requires);
  const needsRole = after.requires === 'MOD' || after.requires === 'ADMIN';
  return rise > 0 || (needsRole && before.orOwner && !after.orOwner);
}

function tightenedAccess(released: GraphQLSchema, current: GraphQLSchema): string[] {
  const tightened: string[] = [];
  for (const type of Object.values(released.getTypeMap()).filter(isObjectType)) {
    const currentType = current.getType(type.name);
    for (const field of Object.values(type.getFields())) {
      const now = isObjectType(currentType) ? currentType.getFields()[field.name] : undefined;
      if (now && isStricter(ruleOf(released, field), ruleOf(current, now))) {
        tightened.push(`${type.name}.${field.name} admits fewer callers.`);
      }
    }
  }
  return tightened;
}

/** graphql-js compares the defaults of arguments, but not those of input fields. */
function changedInputDefaults(released: GraphQLSchema, current: GraphQLSchema): string[] {
  const changed: string[] = [];
  for (const type of Object.values(released.getTypeMap()).filter(isInputObjectType)) {
    const currentType = current.getType(type.name);
    for (const { name, defaultValue } of Object.values(type.getFields())) {
      const now = isInputObjectType(currentType) ? currentType.getFields()[name] : undefined;
      if (now && defaultValue !== undefined && !isDeepStrictEqual(defaultValue, now.defaultValue)) {
        changed.push(`${type.name}.${name} has another default.`);
      }
    }
  }
  return changed;
}

/** Lists the changes that could break a client written against the released schema. */
export function breakingChanges(released: GraphQLSchema, current: GraphQLSchema): string[] {
  const changedDefaults = findDangerousChanges(released, current).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  return [
    ...[...findBreakingChanges(released, current), ...changedDefaults].map(
      (one) => one.description,
    ),
    ...changedInputDefaults(released, current),
    ...tightenedAccess(released, current),
  ];
}
