import type { Request, RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import { findBrokenDocumentLimit } from '../../platform/graphql/document-limits';

/** Nearly every request repeats a document, which need not be checked again. */
const acceptedDocuments = new LRUCache<string, true>({
  max: 500,
  maxSize: 500_000,
  sizeCalculation: (_value, text) => text.length,
});

/** This runs before Apollo, which has no hook between parsing a document and validating it. */
export const refuseLongDocuments: RequestHandler = (request, response, next) => {
  const text = documentOf(request);
  if (typeof text !== 'string' || !text || acceptedDocuments.get(text)) return next();

  const broken = findBrokenDocumentLimit(text);
  if (broken) return void response.status(400).json({ errors: [broken] });
  acceptedDocuments.set(text, true);
  next();
};

/** Parses the URL as Apollo does, because Express's `query` ignores parameters after the 1000th. */
function documentOf(request: Request): unknown {
  if (request.method !== 'GET') return (request.body as { query?: unknown }).query;
  return new URL(request.url, 'http://host').searchParams.get('query');
}
