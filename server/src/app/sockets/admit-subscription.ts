import {
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  parse,
  validate,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { findBrokenTextLimit, LIMITS } from '../../platform/graphql/limits';
import { findBrokenLimit } from '../../platform/graphql/operation-size';

/**
 * Sockets bypass Apollo, so its parsing, validation and limits are repeated here.
 * Gives the document to run, or throws the first thing wrong with it.
 */
export function admitSubscription(schema: GraphQLSchema, payload: SubscribePayload): DocumentNode {
  const tooLong = findBrokenTextLimit(payload.query);
  if (tooLong) throw tooLong;

  const document = parse(payload.query, { maxTokens: LIMITS.tokens });
  const [invalid] = validate(schema, document);
  if (invalid) throw invalid;

  const operation = getOperationAST(document, payload.operationName);
  if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) {
    throw new GraphQLError('A socket takes only subscriptions; send anything else over HTTP.', {
      extensions: { code: 'BAD_REQUEST' },
    });
  }

  const broken = findBrokenLimit({ schema, document, operation, variables: payload.variables });
  if (broken) throw broken;
  return document;
}
