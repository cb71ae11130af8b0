import { eventually } from '../../../test/eventually';
import { useTestSite, type TestSite } from '../../../test/test-site';

function report(site: TestSite, vital: object, headers = {}): Promise<number> {
  return fetch(`${site.url}/vitals`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(vital),
  }).then(({ status }) => status);
}

describe('with METRICS_PORT', () => {
  const site = useTestSite({ METRICS_PORT: '0' });

  test('requests, SQL and the process are measured, and not on the public port', async () => {
    await site.player();
    const metrics = await site.metrics();
    expect(metrics).toContain('_http_request_seconds_count{route="/graphql",status="200"} 1\n');
    expect(metrics).toMatch(/^cotton_tree_sql_statements_total [1-9]/m);
    expect(metrics).toMatch(/^process_resident_memory_bytes [1-9]/m);
    expect(await (await fetch(`${site.url}/metrics`)).text()).not.toContain('cotton_tree_');
  });

  test('a fault is counted, though its answer has status 200', async () => {
    const before = await site.metric('cotton_tree_faults_total');
    await site.sql('ALTER TABLE site_settings RENAME TO mislaid');
    expect((await site.visitor().send('{ site { chatInviteUrl } }')).status).toBe(200);
    await site.sql('ALTER TABLE mislaid RENAME TO site_settings');
    expect(await site.metric('cotton_tree_faults_total')).toBe(before + 1);
  });

  test('web vitals are counted in seconds, and nothing else is taken for one', async () => {
    expect(await report(site, { name: 'LCP', value: 1500 })).toBe(204);
    expect(await report(site, { name: 'CLS', value: 0.25 })).toBe(204);
    expect(await report(site, { name: 'Invented', value: 1 })).toBe(400);
    expect(await report(site, { name: 'LCP', value: -1 })).toBe(400);
    expect(await report(site, { name: 'LCP', value: 1, more: 'x'.repeat(2000) })).toBe(413);
    expect(await report(site, { name: 'LCP', value: 1 }, { origin: 'https://example.org' })).toBe(
      403,
    );

    const metrics = await site.metrics();
    expect(metrics).toContain('cotton_tree_web_vital_seconds_sum{vital="LCP"} 1.5\n');
    expect(metrics).toContain('cotton_tree_web_vital_layout_shift_sum 0.25\n');
    expect(metrics).not.toContain('Invented');
  });

  test('a request is logged under the id in its answer, with its operation and user', async () => {
    const player = await site.player();
    const { headers } = await fetch(`${site.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie: player.cookie },
      body: JSON.stringify({ query: 'query Me { viewer { id } }', operationName: 'Me' }),
    });
    const requestId = headers.get('x-request-id');
    await eventually(() =>
      expect(site.logLines.map((line) => JSON.parse(line))).toContainEqual(
        expect.objectContaining({ requestId, operation: 'Me', status: 200, userId: player.id }),
      ),
    );
  });

  test('a secret in an address reaches neither the log nor the metrics', async () => {
    const linesBefore = site.logLines.length;
    for (const path of ['/calendar/hush.ics', '/reset-password?token=hush', '/graphql?hush']) {
      await (await fetch(site.url + path)).text();
    }
    await eventually(() => expect(site.logLines.length).toBeGreaterThanOrEqual(linesBefore + 3));
    expect(site.logLines.join() + (await site.metrics())).not.toContain('hush');
  });
});

describe('without it', () => {
  const site = useTestSite();

  test('there is nowhere to report to', async () => {
    expect(await report(site, { name: 'LCP', value: 1500 })).toBe(404);
  });
});
