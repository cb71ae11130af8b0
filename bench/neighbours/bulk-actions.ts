import assert from 'node:assert/strict';
import { ADMIN, idOf } from '../seed';
import { sendOperation, type HeavyRequest, type Send, type Setting } from './heavy-request';

/** A quarter of the seeded sessions are upcoming, and each run cancels a different set of them. */
const CANCELLED_SHARE = 1 / 50;
const MAX_RUNS = 10;

function sendBulk({ site }: Setting, field: string, filterType: string, ids: string[]): Send {
  const operation = {
    query: `mutation ($filter: ${filterType}!, $count: Int!) {
      bulk: ${field} { outcome { changedCount } userErrors { message } }
    }`,
    variables: { filter: { id: ids }, count: ids.length },
  };
  return sendOperation<{ bulk: unknown }>(site, ADMIN, operation, ({ bulk }) =>
    assert.deepEqual(bulk, { outcome: { changedCount: ids.length }, userErrors: [] }),
  );
}

function idsDownFrom(kind: 'user' | 'session', highest: number, count: number): string[] {
  return Array.from({ length: Math.round(count) }, (_, index) => idOf(kind, highest - index));
}

export const BULK_ACTIONS: HeavyRequest[] = [
  {
    name: 'Changing the role of half the users',
    scales: true,
    async prepare(setting) {
      const ids = idsDownFrom('user', setting.users, (setting.users / 2) * setting.share);
      const setRole = (role: string): Send => {
        const field = `bulkSetUserRole(filter: $filter, expectedCount: $count, role: ${role})`;
        return sendBulk(setting, field, 'UserRowFilter', ids);
      };
      await setRole('USER')();
      return setRole('MOD');
    },
  },
  // This comes last, because the mail that it queues is still being sent afterwards.
  {
    name: 'Cancelling a fiftieth of the sessions',
    scales: true,
    prepare(setting) {
      const { users, share, run } = setting;
      assert.ok(run < MAX_RUNS, 'The seed has too few sessions to come for so many runs.');
      const most = users * CANCELLED_SHARE;
      const ids = idsDownFrom('session', users - run * most, Math.max(1, most * share));
      const field = 'bulkCancelGameSessions(filter: $filter, expectedCount: $count)';
      return sendBulk(setting, field, 'GameSessionRowFilter', ids);
    },
  },
];
