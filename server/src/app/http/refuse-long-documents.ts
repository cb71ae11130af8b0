import type { Request, RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import { findBrokenDocumentLimit } from '../../platform/graphql/document-limits';

/** Nearly every request repeats a document, which need not be checked again. */
const passed = new LRUCache<string, true>({
  max: 500,
  maxSize: 500_000,
  sizeCalculation: (_value, text) => text.length,
});

/** Comes before Apollo, which has no step between parsing a document and validating it. */
export const refuseLongDocuments: RequestHandler = (request, response, next) => {
  const text = documentOf(request);
  if (typeof text !== 'string' || !text || passed.get(text)) return next();

  const broken = findBrokenDocumentLimit(text);
  if (broken) return void response.status(400).json({ errors: [broken] });
  passed.set(text, true);
  next();
};

/** A URL is read as Apollo reads it. Express stops at the thousandth parameter. */
function documentOf(request: Request): unknown {
  if (request.method !== 'GET') return (request.body as { query?: unknown }).query;
  return new URL(request.url, 'http://host').searchParams.get('query');
}
