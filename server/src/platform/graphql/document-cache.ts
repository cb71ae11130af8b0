import type { DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';

const MAX_BYTES_KEPT = 32_000_000;

/** A token with its share of the syntax tree and its locations, in the densest of documents. */
const BYTES_PER_TOKEN = 500;

/** A string with escapes is kept as a chain of its pieces. */
const BYTES_PER_ESCAPE = 64;

/** The memory that a parsed document keeps: its text, and every token, even those of comments. */
export function bytesHeldBy({ loc }: DocumentNode): number {
  const text = loc?.source.body ?? '';
  const escapes = text.split('\\').length - 1;
  // The text is held whole and again as the tokens' values, at up to two bytes a character.
  let bytes = 4 * text.length + escapes * BYTES_PER_ESCAPE + BYTES_PER_TOKEN;
  for (let token = loc?.startToken.next; token; token = token.next) bytes += BYTES_PER_TOKEN;
  return bytes;
}

/** Keeps the documents that were used last, as many as fit in a fixed amount of memory. */
export function createDocumentCache(): LRUCache<string, DocumentNode> {
  return new LRUCache({ maxSize: MAX_BYTES_KEPT, sizeCalculation: bytesHeldBy });
}
