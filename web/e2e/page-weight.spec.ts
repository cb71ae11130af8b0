import { gzipSync } from 'node:zlib';
import { expect, test } from './support/fixtures';
import { openFully } from './support/page-checks';

/** Signing up is the first page of the app for most people. */
const BUDGETS_KB = { '/': 10, '/signup': 360 };

for (const [path, budget] of Object.entries(BUDGETS_KB)) {
  test(`${path} loads at most ${budget} kB of gzipped JavaScript, compressed and immutable`, async ({
    page,
  }) => {
    const scripts: Promise<{ bytes: number; headers: Record<string, string> }>[] = [];
    page.on('response', (response) => {
      if (!response.url().endsWith('.js')) return;
      const headers = response.headers();
      scripts.push(response.body().then((body) => ({ bytes: gzipSync(body).length, headers })));
    });
    await openFully(page, path);
    await page.getByRole('contentinfo').hover();
    await page.waitForLoadState('networkidle');

    const loaded = await Promise.all(scripts);
    const total = loaded.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
    console.log(`${path} loads ${total.toFixed(1)} kB of gzipped JavaScript.`);
    expect(total).toBeGreaterThan(1);
    expect(total).toBeLessThanOrEqual(budget);
    for (const { bytes, headers } of loaded) {
      expect(headers['cache-control']).toContain('immutable');
      if (bytes > 1024) expect(headers['content-encoding']).toMatch(/^(br|gzip)$/);
    }
  });
}
