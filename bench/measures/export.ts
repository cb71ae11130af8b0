import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { atMost, count, type Result } from '../report';
import { ADMIN, type SeededDatabase } from '../seed';
import { headersFor, Site } from '../site';

const SAMPLE_EVERY_MS = 20;

export async function measureExport({ url, users }: SeededDatabase): Promise<Result[]> {
  const site = await Site.start(url);
  const before = await site.megabytes();

  let csv: string | undefined;
  const download = fetch(`${site.url}/admin/export.csv?subject=users`, {
    headers: headersFor(ADMIN),
  }).then(async (response) => (csv = await response.text()));

  let peak = before;
  while (csv === undefined) {
    await Promise.race([download, sleep(SAMPLE_EVERY_MS)]);
    peak = Math.max(peak, await site.megabytes());
  }
  await site.stop();

  const rows = parse(csv, { bom: true, from: 2 });
  assert.equal(new Set(rows.map((row) => row.join())).size, users);
  return [
    {
      measure: `Exporting ${count(users)} users as CSV: memory growth`,
      figure: `${count(peak - before)} MB`,
      detail: `${count(before)} to ${count(peak)} MB, in a new process`,
      target: atMost(peak - before, 100, ' MB'),
    },
  ];
}
