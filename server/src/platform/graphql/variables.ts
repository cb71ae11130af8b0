import {
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { shorten } from '../shorten';
import { limitExceeded, LIMITS } from './limits';

const MAX_PART_LENGTH = 160;

/** Coerces the variables to their declared types. Throws only the first error. */
export function checkVariables(
  schema: GraphQLSchema,
  { variableDefinitions = [] }: OperationDefinitionNode,
  variables: Record<string, unknown> | null | undefined,
): Record<string, unknown> {
  if (isDeeperThan(LIMITS.jsonDepth, variables)) throw limitExceeded('jsonDepth');

  // Each error quotes the input, so thousands of them would fill the heap.
  const result = getVariableValues(schema, variableDefinitions, variables ?? {}, { maxErrors: 1 });
  if (result.coerced) return result.coerced;
  const [first] = result.errors as [GraphQLError];
  throw new GraphQLError(withShortQuote(first), {
    nodes: first.nodes,
    extensions: { code: 'BAD_USER_INPUT' },
  });
}

/** Variables from a URL or a socket have not been through the depth check on request bodies. */
function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

/** Shortens the quoted value and the reason separately, so a long value cannot hide the reason. */
function withShortQuote({ message, originalError }: GraphQLError): string {
  const reason = originalError?.message ?? '';
  if (!reason || !message.endsWith(reason)) return message;
  const opening = message.slice(0, -reason.length);
  return shorten(opening, MAX_PART_LENGTH) + shorten(reason, MAX_PART_LENGTH);
}
