import type { DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';

const MAX_BYTES_KEPT = 32_000_000;

/** The most memory that a token takes, with its share of the syntax tree and its locations. */
const BYTES_PER_TOKEN = 500;

/** V8 stores a string that was built from escapes as a chain of pieces. */
const BYTES_PER_ESCAPE = 64;

/** Estimates the memory that a parsed document holds: its text and all tokens, even comments. */
export function bytesHeldBy({ loc }: DocumentNode): number {
  const text = loc?.source.body ?? '';
  const escapes = text.split('\\').length - 1;
  // The text is held whole and again as the tokens' values, at up to two bytes a character.
  let bytes = 4 * text.length + escapes * BYTES_PER_ESCAPE + BYTES_PER_TOKEN;
  for (let token = loc?.startToken.next; token; token = token.next) bytes += BYTES_PER_TOKEN;
  return bytes;
}

/** Creates a cache of recently used documents, limited by the memory that they hold. */
export function createDocumentCache(): LRUCache<string, DocumentNode> {
  return new LRUCache({ maxSize: MAX_BYTES_KEPT, sizeCalculation: bytesHeldBy });
}
