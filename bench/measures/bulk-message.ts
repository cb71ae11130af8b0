import assert from 'node:assert/strict';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { BULK_MESSAGE_LIMITS } from '../../rules/limits';
import { StallingMailServer } from '../../server/test/mail-server';
import type { Plan } from '../plan';
import { DATA_DIR } from '../programs';
import { atMost, count, ms, times, type Result } from '../report';
import { ADMIN, idOf, type SeededDatabase } from '../seed';
import { post, Site, type Operation } from '../site';
import { median } from '../statistics';

const PAUSE_BETWEEN_RESETS_MS = 200;
const MAX_WAIT_MS = 60_000;

const RESET =
  'mutation ($email: String!) { requestPasswordReset(email: $email) { userErrors { code } } }';
const MESSAGE = `mutation ($filter: UserRowFilter!, $expectedCount: Int!) {
  messageUsers(filter: $filter, expectedCount: $expectedCount, subject: "News", body: "Come and play.") {
    outcome { changedCount } userErrors { message }
  }
}`;

/** Times each reset from its request until the mail server has the mail. */
async function timeResets(
  site: Site,
  mail: StallingMailServer,
  emails: string[],
): Promise<number[]> {
  const samples: number[] = [];
  for (const email of emails) {
    const startedAt = performance.now();
    await site.ask(ADMIN, { query: RESET, variables: { email } });
    while (!mail.subjectsTo(email).includes('Reset your password')) {
      assert.ok(performance.now() - startedAt < MAX_WAIT_MS, 'A reset mail never came');
      await sleep(1);
    }
    samples.push(performance.now() - startedAt);
    await sleep(PAUSE_BETWEEN_RESETS_MS);
  }
  return samples;
}

async function timeRefusal(
  site: Site,
  what: string,
  limit: number,
  operation: Operation,
): Promise<Result> {
  const startedAt = performance.now();
  const answer = await post(`${site.url}/graphql`, JSON.stringify(operation), ADMIN);
  assert.match(answer, new RegExp(`at most ${limit} `));
  return {
    measure: `Refusing too many ${what}`,
    figure: ms(performance.now() - startedAt),
    detail: `it names the limit of ${count(limit)}`,
  };
}

async function timeRefusals(site: Site, { users }: SeededDatabase): Promise<Result[]> {
  const { recipients } = BULK_MESSAGE_LIMITS;
  const groups = await timeRefusal(site, 'groups', 1000, {
    query: '{ summarizeUsers(groupBy: [EMAIL]) { count } }',
  });
  if (users <= recipients) return [groups];
  const everyone = { query: MESSAGE, variables: { filter: {}, expectedCount: 1 } };
  return [groups, await timeRefusal(site, 'recipients', recipients, everyone)];
}

/** This leaves a message half delivered, so it must be the last use of the database. */
export async function measureBulkMessage(database: SeededDatabase, plan: Plan): Promise<Result[]> {
  const mail = new StallingMailServer();
  const listening = mail.server.listen(0, '127.0.0.1');
  await once(listening, 'listening');
  const SMTP_URL = `smtp://127.0.0.1:${(listening.address() as AddressInfo).port}`;
  const site = await Site.startWith({ DATABASE_URL: database.url, DATA_DIR, SMTP_URL });
  const refusals = await timeRefusals(site, database);

  const { resets } = plan;
  const { rows } = await database.client.query<{ email: string }>(
    `SELECT email FROM users ORDER BY id LIMIT ${3 * resets}`,
  );
  const emails = rows.map(({ email }) => email);
  await timeResets(site, mail, emails.splice(0, resets));
  const idle = await timeResets(site, mail, emails.splice(0, resets));

  const expectedCount = Math.min(BULK_MESSAGE_LIMITS.recipients, database.users);
  const id = Array.from({ length: expectedCount }, (_, index) => idOf('user', index + 1));
  const [busy] = await Promise.all([
    timeResets(site, mail, emails),
    site.ask(ADMIN, { query: MESSAGE, variables: { filter: { id }, expectedCount } }),
  ]);
  const stages = await database.client.query<{ done: boolean; people: number }>(
    "SELECT stage = 'DONE' AS done, count(*)::int AS people FROM bulk_message_recipients GROUP BY 1",
  );
  assert.equal(
    stages.rows.reduce((sum, { people }) => sum + people, 0),
    expectedCount,
  );
  assert.ok(
    stages.rows.some(({ done }) => !done),
    'The message was over before the resets were',
  );
  await site.stop();
  await new Promise<void>((resolve) => mail.server.close(resolve));

  const ratio = median(busy) / median(idle);
  return [
    {
      measure: `A password reset during a message to ${count(expectedCount)}, to one on an idle site`,
      figure: times(ratio),
      detail: `${ms(median(busy))} and ${ms(median(idle))}; the slowest ${ms(Math.max(...busy))}`,
      target: atMost(ratio, 2),
    },
    ...refusals,
  ];
}
