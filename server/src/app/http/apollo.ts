import {
  ApolloServer,
  HeaderMap,
  type ApolloServerPlugin,
  type DocumentStore,
} from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { GraphQLError, OperationTypeNode, type GraphQLSchema } from 'graphql';
import type { Context } from '../../platform/context';
import { CompiledOperations } from '../../platform/fast-paths/compiled-operations';
import { meterOf, startMeter } from '../../platform/graphql/answer-meter';
import { createDocumentCache } from '../../platform/graphql/document-cache';
import { LIMITS } from '../../platform/graphql/limits';
import { admitOperation } from '../../platform/graphql/operation-size';
import { MAX_ERRORS, presentErrors } from '../../platform/graphql/present-error';
import { subscriptionSkipRule } from '../../platform/graphql/subscription-skip-rule';
import { writeAnswer } from '../../platform/graphql/write-answer';
import type { Logger } from '../../platform/logger';
import { answerKeyedMutations } from './idempotency-plugin';

const BAD_REQUEST = { http: { status: 400 } };

/** Refuses an operation that breaks a limit, and reports the cost of any other. */
const admitOperations: ApolloServerPlugin<Context> = {
  requestDidStart() {
    let cost: number | undefined;
    return Promise.resolve({
      didResolveOperation({ schema, document, operation, request, contextValue }) {
        startMeter(contextValue);
        if (operation?.operation === OperationTypeNode.SUBSCRIPTION) {
          const extensions = { code: 'BAD_REQUEST', ...BAD_REQUEST };
          throw new GraphQLError('Subscriptions need a WebSocket (graphql-ws).', { extensions });
        }
        try {
          const { variables } = request;
          if (operation) cost = admitOperation({ schema, document, operation, variables });
        } catch (error) {
          if (error instanceof GraphQLError) Object.assign(error.extensions, BAD_REQUEST);
          throw error;
        }
        return Promise.resolve();
      },
      willSendResponse({ response: { body } }) {
        if (cost !== undefined && body.kind === 'single')
          body.singleResult.extensions = { cost, maxCost: LIMITS.cost };
        return Promise.resolve();
      },
    });
  },
};

/**
 * Masks errors and refuses oversized responses. Apollo's `formatError` is not used, because it is
 * not told which request an error belongs to.
 */
const presentAnswers: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      async willSendResponse({ errors, response, contextValue, operation }) {
        if (response.body.kind !== 'single') return;
        const result = response.body.singleResult;
        if (errors) result.errors = presentErrors(contextValue, errors, result.errors);

        const isMutation = operation?.operation === OperationTypeNode.MUTATION;
        const refusal = await meterOf(contextValue)?.refusalOf(result.data, { isMutation });
        if (refusal) response.body.singleResult = { data: null, errors: [refusal.toJSON()] };
      },
    }),
};

/** Runs frequent queries as compiled code. Mutations would gain little, as they wait on SQL. */
function compileQueries(): ApolloServerPlugin<Context> {
  const compiled = new CompiledOperations();
  return {
    requestDidStart: () =>
      Promise.resolve({
        async responseForOperation({ schema, document, operation, request, contextValue }) {
          if (operation?.operation !== OperationTypeNode.QUERY) return null;
          const run = compiled.find({ schema, document, operation, variables: request.variables });
          if (!run) return null;

          const { data, errors } = await run(contextValue);
          const presented = errors && presentErrors(contextValue, errors);
          return {
            http: { headers: new HeaderMap() },
            body: { kind: 'single', singleResult: { data, errors: presented } },
          };
        },
      }),
  };
}

/** Apollo's own store measures a document by its JSON, which misses most of the memory it holds. */
function createDocumentStore(): DocumentStore {
  const documents = createDocumentCache();
  return {
    get: (key) => Promise.resolve(documents.get(key)),
    set: (key, document) => Promise.resolve(void documents.set(key, document)),
    delete: (key) => Promise.resolve(documents.delete(key)),
  };
}

export async function startApollo(
  schema: GraphQLSchema,
  logger: Logger,
): Promise<ApolloServer<Context>> {
  const apollo = new ApolloServer<Context>({
    schema,
    logger,
    // These are set explicitly so that nothing depends on NODE_ENV.
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    csrfPrevention: true,
    persistedQueries: false,
    stringifyResult: async (result) => `${await writeAnswer(result)}\n`,
    documentStore: createDocumentStore(),
    validationRules: [subscriptionSkipRule],
    validationOptions: { maxErrors: MAX_ERRORS },
    plugins: [
      admitOperations,
      answerKeyedMutations,
      compileQueries(),
      presentAnswers,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
