import { limitExceeded, LIMITS } from '../../platform/graphql/limits';
import { scanJson } from '../../platform/json-shape';

/** A `verify` hook for `express.json` that refuses a body which would be slow to parse. */
export function refuseComplexJson(
  _request: unknown,
  _response: unknown,
  body: Buffer,
  encoding: string,
): void {
  // The scan assumes UTF-8. In another encoding, part of a letter could look like a quotation mark.
  if (encoding !== 'utf-8') throw Object.assign(new Error('Not UTF-8'), { status: 415 });

  const limits = { values: LIMITS.jsonValues, depth: LIMITS.jsonDepth };
  const found = scanJson(body.toString('latin1'), limits);
  if (found.values <= limits.values && found.depth <= limits.depth) return;
  const limit = found.depth > limits.depth ? 'jsonDepth' : 'jsonValues';
  throw Object.assign(limitExceeded(limit), { status: 400 });
}
