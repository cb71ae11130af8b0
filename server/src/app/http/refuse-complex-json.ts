import { limitExceeded, LIMITS } from '../../platform/graphql/limits';
import { scanJson } from '../../platform/json-shape';

/** For `express.json`'s `verify`: refuses a body that would take long to parse, without parsing it. */
export function refuseComplexJson(
  _request: unknown,
  _response: unknown,
  body: Buffer,
  encoding: string,
): void {
  // JSON is UTF-8, and in any other encoding a letter's byte could pass for a quotation mark.
  if (encoding !== 'utf-8') throw Object.assign(new Error('Not UTF-8'), { status: 415 });

  const limits = { values: LIMITS.jsonValues, depth: LIMITS.jsonDepth };
  const found = scanJson(body.toString('latin1'), limits);
  if (found.values <= limits.values && found.depth <= limits.depth) return;
  const limit = found.depth > limits.depth ? 'jsonDepth' : 'jsonValues';
  throw Object.assign(limitExceeded(limit), { status: 400 });
}
