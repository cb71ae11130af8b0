import { getDirective, MapperKind, mapSchema } from '@graphql-tools/utils';
import {
  defaultFieldResolver,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLFieldResolver,
  type GraphQLSchema,
} from 'graphql';
import type { SignedInContext } from '../../platform/context';
import { meterOf } from '../../platform/graphql/answer-meter';
import type { AuthRule } from '../../platform/graphql/auth-directive';
import type { Payload } from '../../platform/graphql/payload';
import type { RepeatRules } from '../../platform/graphql/repeat-rule';
import { selectRecordIds } from './first-answer';
import { KeyedRequest } from './keyed-request';

type Resolver = GraphQLFieldResolver<unknown, SignedInContext, object>;

function honourKey(resolve: Resolver): Resolver {
  return (root, args, context, info) => {
    if (!(root instanceof KeyedRequest)) return resolve(root, args, context, info);
    const run = async (): Promise<Payload> => (await resolve(root, args, context, info)) as Payload;
    return root.resolve(context, args, info, run);
  };
}

/**
 * Makes every mutation that needs a sign-in run once for each Idempotency-Key. Apply this before
 * `enforceAuth`, so that a repeated request passes the same checks as the first.
 */
export function honourIdempotencyKeys(schema: GraphQLSchema): GraphQLSchema {
  return mapSchema(schema, {
    [MapperKind.MUTATION_ROOT_FIELD]: (field) => {
      const rule = getDirective(schema, field, 'auth')?.[0] as AuthRule | undefined;
      if (rule?.requires === 'PUBLIC') return field;
      return { ...field, resolve: honourKey(field.resolve ?? defaultFieldResolver) };
    },
  });
}

/** Executes a request whose mutations run only once, however often it is sent with this key. */
export async function executeOnce(
  key: string,
  rules: RepeatRules,
  args: ExecutionArgs,
): Promise<ExecutionResult & { isRepeat?: boolean }> {
  const request = new KeyedRequest(key, rules);
  const document = selectRecordIds(args.schema, args.document);
  const result = await execute({ ...args, document, rootValue: request });
  // A response over the size limit is incomplete and will be refused, so it must not be stored.
  const isTooLarge = await meterOf(args.contextValue as object)?.refusalOf(result.data);
  if (!result.data || isTooLarge) return result;
  return { ...result, data: await request.finish(result.data), isRepeat: request.isRepeat };
}
