import type { EarlyRequest } from '../lib/api/early-answers';
import { startOfMinute, viewerTimeZone } from '../lib/time/dates';

export interface FirstRequest extends EarlyRequest {
  operationName: 'Dashboard' | 'PolledTable';
}

const TABLE_PATH = /^\/sessions\/([\w-]+)\/table$/;

/** Returns what one of the two busiest pages asks for as it opens, and null for any other page. */
export function firstRequestOf(pathname: string): FirstRequest | null {
  const id = TABLE_PATH.exec(pathname)?.[1];
  if (id) return { operationName: 'PolledTable', variables: { id } };
  if (pathname !== '/dashboard') return null;
  const variables = { now: startOfMinute(), name: viewerTimeZone() };
  return { operationName: 'Dashboard', variables };
}
