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
import { createDocumentCache } from '../../platform/graphql/document-cache';
import { findBrokenDocumentLimit } from '../../platform/graphql/document-limits';
import { admitOperation } from '../../platform/graphql/operation-size';

/** Sockets bypass Apollo, so its parsing, validation and limits are repeated here. */
export class SubscriptionDocuments {
  /** Documents are cached because thousands of sockets send the same few, and each is large. */
  private readonly valid = createDocumentCache();

  constructor(private readonly schema: GraphQLSchema) {}

  /** Returns the document to run, or throws its first error. */
  admit({ query, operationName, variables }: SubscribePayload): DocumentNode {
    const document = this.valid.get(query) ?? this.read(query);
    const operation = getOperationAST(document, operationName);
    if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) {
      throw new GraphQLError('A socket takes only subscriptions; send anything else over HTTP.', {
        extensions: { code: 'BAD_REQUEST' },
      });
    }

    admitOperation({ schema: this.schema, document, operation, variables });
    return document;
  }

  private read(text: string): DocumentNode {
    const broken = findBrokenDocumentLimit(text);
    if (broken) throw broken;

    const document = parse(text);
    const [invalid] = validate(this.schema, document, undefined, { maxErrors: 1 });
    if (invalid) throw invalid;
    this.valid.set(text, document);
    return document;
  }
}
