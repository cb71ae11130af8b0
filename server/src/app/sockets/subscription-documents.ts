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
import { LRUCache } from 'lru-cache';
import { findBrokenTextLimit, LIMITS } from '../../platform/graphql/limits';
import { findBrokenLimit } from '../../platform/graphql/operation-size';

const MAX_CHARACTERS_KEPT = 250_000;

/** Sockets bypass Apollo, so its parsing, validation and limits are repeated here. */
export class SubscriptionDocuments {
  /** Thousands of sockets send the same few documents, and a parsed one is large. */
  private readonly valid = new LRUCache<string, DocumentNode>({
    maxSize: MAX_CHARACTERS_KEPT,
    sizeCalculation: (_document, text) => text.length,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  /** Gives the document to run, or throws the first thing wrong with it. */
  admit({ query, operationName, variables }: SubscribePayload): DocumentNode {
    const document = this.valid.get(query) ?? this.read(query);
    const operation = getOperationAST(document, operationName);
    if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) {
      throw new GraphQLError('A socket takes only subscriptions; send anything else over HTTP.', {
        extensions: { code: 'BAD_REQUEST' },
      });
    }

    const broken = findBrokenLimit({ schema: this.schema, document, operation, variables });
    if (broken) throw broken;
    return document;
  }

  private read(text: string): DocumentNode {
    const tooLong = findBrokenTextLimit(text);
    if (tooLong) throw tooLong;

    const document = parse(text, { maxTokens: LIMITS.tokens });
    const [invalid] = validate(this.schema, document);
    if (invalid) throw invalid;
    this.valid.set(text, document);
    return document;
  }
}
