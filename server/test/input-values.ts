import fc from 'fast-check';
import {
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isRequiredInputField,
  type GraphQLInputType,
} from 'graphql';

const PLAIN_SCALARS: Record<string, unknown> = {
  Int: 1,
  Float: 1,
  Boolean: true,
  DateTime: '2099-01-01T00:00:00Z',
};

/** Returns a minimal valid value for the type. */
export function plainValue(givenType: GraphQLInputType): unknown {
  const type = getNullableType(givenType);
  if (isListType(type)) return [];
  if (isEnumType(type)) return type.getValues()[0]?.name;
  if (!isInputObjectType(type)) return PLAIN_SCALARS[type.name] ?? 'text';
  const required = Object.values(type.getFields()).filter(isRequiredInputField);
  return Object.fromEntries(required.map((field) => [field.name, plainValue(field.type)]));
}

const AWKWARD_TEXTS = [
  '',
  ' ',
  'text',
  '\0',
  '\ud800',
  '__proto__',
  'constructor',
  '%\\',
  '🌳'.repeat(40),
  'x'.repeat(30_000),
  '-1',
  '{"a":',
  '2d6+1',
  'a@example.com',
  'America/Jamaica',
  '2099-03-14T19:00',
  '0000-01-01T00:00',
  'https://example.com/',
];

const AWKWARD_SCALARS: Record<string, unknown[]> = {
  Int: [0, 1, 2, -1, 101, 2 ** 31 - 1, -(2 ** 31)],
  Float: [0, -1, 0.5, 1e308],
  Boolean: [true, false],
  DateTime: ['2099-01-01T00:00:00Z', '0000-01-01T00:00:00Z', '9999-12-31T23:59:60-23:59'],
};

/** Generates values that pass GraphQL's type check and reach a resolver, but that no form sends. */
export function awkwardValue(type: GraphQLInputType, ids: string[]): fc.Arbitrary<unknown> {
  if (isNonNullType(type)) return awkwardNonNull(type.ofType, ids);
  return fc.option(awkwardNonNull(type, ids));
}

function awkwardNonNull(givenType: GraphQLInputType, ids: string[]): fc.Arbitrary<unknown> {
  const type = getNullableType(givenType);
  if (isListType(type)) return fc.array(awkwardValue(type.ofType, ids), { maxLength: 3 });
  if (isEnumType(type)) return fc.constantFrom(...type.getValues().map(({ name }) => name));
  if (isInputObjectType(type)) {
    // Vary one field at a time, or the first invalid field would hide the others.
    const plain = plainValue(type) as object;
    return fc
      .constantFrom(...Object.values(type.getFields()))
      .chain((field) =>
        awkwardValue(field.type, ids).map((value) => ({ ...plain, [field.name]: value })),
      );
  }
  const texts = fc.constantFrom(...AWKWARD_TEXTS);
  if (type.name !== 'ID') return fc.constantFrom(...(AWKWARD_SCALARS[type.name] ?? AWKWARD_TEXTS));
  return fc.oneof(texts, { arbitrary: fc.constantFrom(...ids), weight: 4 });
}

/** Values of no particular type, some of them large. */
export const misshapenValue: fc.Arbitrary<unknown> = fc.oneof(
  fc.jsonValue({ maxDepth: 3 }),
  fc.constantFrom<unknown>(
    2 ** 53,
    'x'.repeat(8000),
    Array.from({ length: 1500 }, () => ({})),
    Object.fromEntries(Array.from({ length: 800 }, (_, index) => [`k${index}`, index])),
    { ['k'.repeat(8000)]: 1 },
    { toJSON: 1, toString: 1, constructor: null },
    JSON.parse('{"__proto__":{"id":1}}'),
    JSON.parse(`${'['.repeat(200)}${']'.repeat(200)}`),
  ),
);
