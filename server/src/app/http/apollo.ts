import { ApolloServer, HeaderMap, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { GraphQLError, OperationTypeNode, type GraphQLSchema } from 'graphql';
import type { Context } from '../../platform/context';
import { CompiledOperations } from '../../platform/graphql/compiled-operations';
import { LIMITS } from '../../platform/graphql/limits';
import { findBrokenLimit } from '../../platform/graphql/operation-size';
import { presentError } from '../../platform/graphql/present-error';
import type { Logger } from '../../platform/logger';

const BAD_REQUEST = { http: { status: 400 } };

const admitOperations: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation({ schema, document, operation, request }) {
        if (operation?.operation === OperationTypeNode.SUBSCRIPTION) {
          const extensions = { code: 'BAD_REQUEST', ...BAD_REQUEST };
          throw new GraphQLError('Subscriptions need a WebSocket (graphql-ws).', { extensions });
        }
        const { variables } = request;
        const broken = operation && findBrokenLimit({ schema, document, operation, variables });
        if (broken) {
          throw new GraphQLError(broken.message, {
            extensions: { ...broken.extensions, ...BAD_REQUEST },
          });
        }
        return Promise.resolve();
      },
    }),
};

/** A plugin and not `formatError`, which is not told which request an error belongs to. */
const presentErrors: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse({ errors, response, contextValue }) {
        if (errors && response.body.kind === 'single') {
          const formatted = response.body.singleResult.errors ?? [];
          response.body.singleResult.errors = errors.map((error, index) =>
            presentError(contextValue, error, formatted[index]),
          );
        }
        return Promise.resolve();
      },
    }),
};

/** Mutations spend their time in the database, so they stay with graphql-js. */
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
          const presented = errors?.map((error) => presentError(contextValue, error));
          return {
            http: { headers: new HeaderMap() },
            body: { kind: 'single', singleResult: { data, errors: presented } },
          };
        },
      }),
  };
}

export async function startApollo(
  schema: GraphQLSchema,
  logger: Logger,
): Promise<ApolloServer<Context>> {
  const apollo = new ApolloServer<Context>({
    schema,
    logger,
    // Spelt out so that nothing depends on NODE_ENV.
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    csrfPrevention: true,
    persistedQueries: false,
    parseOptions: { maxTokens: LIMITS.tokens },
    plugins: [
      admitOperations,
      compileQueries(),
      presentErrors,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
