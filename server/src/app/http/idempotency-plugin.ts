import { HeaderMap, type ApolloServerPlugin } from '@apollo/server';
import { GraphQLError, OperationTypeNode } from 'graphql';
import { executeOnce } from '../../features/repeats/act-once';
import type { Context } from '../../platform/context';
import { presentErrors } from '../../platform/graphql/present-error';
import { REPEAT_RULES } from '../features';

const HEADER = 'idempotency-key';
const REPLAYED_HEADER = 'idempotent-replayed';
const VALID_KEY = /^[\x20-\x7e]{1,255}$/;

/** Executes mutations that carry an Idempotency-Key itself, so that a repeat changes nothing. */
export const answerKeyedMutations: ApolloServerPlugin<Context> = {
  requestDidStart({ request }) {
    const key = request.http?.headers.get(HEADER);
    if (key === undefined) return Promise.resolve();

    return Promise.resolve({
      didResolveOperation() {
        if (VALID_KEY.test(key)) return Promise.resolve();
        throw new GraphQLError('An Idempotency-Key must be 1 to 255 printable ASCII characters.', {
          extensions: { code: 'BAD_REQUEST', http: { status: 400 } },
        });
      },

      async responseForOperation({ schema, document, operation, contextValue }) {
        if (operation?.operation !== OperationTypeNode.MUTATION) return null;
        const { data, errors, isRepeat } = await executeOnce(key, REPEAT_RULES, {
          schema,
          document,
          contextValue,
          operationName: request.operationName,
          variableValues: request.variables,
        });
        const presented = errors && presentErrors(contextValue, errors);
        const headers = new HeaderMap(isRepeat ? [[REPLAYED_HEADER, 'true']] : []);
        return {
          http: { headers },
          body: { kind: 'single', singleResult: { data, errors: presented } },
        };
      },
    });
  },
};
