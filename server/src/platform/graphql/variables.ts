import {
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { shorten } from '../shorten';
import { limitExceeded, LIMITS } from './limits';

const MAX_PART_LENGTH = 160;

/** The variables as their types read them. Throws the first thing wrong with them, and no more. */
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

/** A URL's or a socket's variables were parsed without the check that a request's body has. */
function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

/** Shortens the quoted value and the reason apart, so that a long value cannot hide the reason. */
function withShortQuote({ message, originalError }: GraphQLError): string {
  const reason = originalError?.message ?? '';
  if (!reason || !message.endsWith(reason)) return message;
  const opening = message.slice(0, -reason.length);
  return shorten(opening, MAX_PART_LENGTH) + shorten(reason, MAX_PART_LENGTH);
}
