import {
  defaultFieldResolver,
  getNullableType,
  isListType,
  isObjectType,
  responsePathAsArray,
  type FieldNode,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
} from 'graphql';
import { meterOf } from './answer-meter';
import { ListItemWeight } from './list-item-weight';

type Field = GraphQLField<unknown, object | undefined>;
type Resolver = GraphQLFieldResolver<unknown, object | undefined>;
type List = readonly unknown[] | null | undefined;

/** graphql-js shares introspection types between schemas, so this avoids wrapping a field twice. */
const metered = new WeakSet<Field>();
const weights = new WeakMap<readonly FieldNode[], ListItemWeight>();

/**
 * Puts every list, and every field with arguments, under its operation's `AnswerMeter`. Other
 * fields are left alone, because a wrapper on each would slow every answer several times over.
 */
export function meterAnswers(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    const isRead = type !== schema.getMutationType() && type !== schema.getSubscriptionType();
    for (const field of Object.values(type.getFields()) as Field[]) {
      if (metered.has(field)) continue;
      metered.add(field);
      if (isRead && field.resolve && field.args.length > 0)
        field.resolve = withReadQueue(field.resolve);
      if (!isListType(getNullableType(field.type))) continue;

      // A field with a resolver but no `reads` would make `propertiesRead` fetch the whole row.
      if (!field.resolve) field.extensions = { ...field.extensions, reads: [field.name] };
      field.resolve = withListCounting(field.resolve ?? defaultFieldResolver);
    }
  }
  return schema;
}

/**
 * Outside a list, a field with arguments runs its own SQL statement, so it is queued. Inside a list
 * it is not, because loaders batch it.
 */
function withReadQueue(resolve: Resolver): Resolver {
  return (parent, args, context, info) => {
    const meter = meterOf(context);
    if (!meter || isInList(info)) return resolve(parent, args, context, info);
    return meter.queue(() => resolve(parent, args, context, info));
  };
}

function withListCounting(resolve: Resolver): Resolver {
  return (parent, args, context, info) => {
    const meter = meterOf(context);
    // There is no meter only when the server introspects its own schema.
    if (!meter) return resolve(parent, args, context, info);
    if (meter.isOverLimit) return [];

    const admit = (list: List): List => (list?.length ? meter.admit(list, weightOf(info)) : list);
    const result = resolve(parent, args, context, info) as List | Promise<List>;
    return result && 'then' in result ? result.then(admit) : admit(result);
  };
}

function isInList({ path }: GraphQLResolveInfo): boolean {
  return responsePathAsArray(path).some((key) => typeof key === 'number');
}

function weightOf(info: GraphQLResolveInfo): ListItemWeight {
  const weight = weights.get(info.fieldNodes) ?? new ListItemWeight(info);
  weights.set(info.fieldNodes, weight);
  return weight;
}
