import {
  test as base,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { signUp, type Player } from '../../../server/test/factories';
import { BuiltSite } from './built-site';

export { expect } from '@playwright/test';

/** A signed-in user, with a browser of their own and the API for setting scenes. */
export interface Person {
  page: Page;
  api: Player;
}

interface TestFixtures {
  newPage: (options?: BrowserContextOptions) => Promise<Page>;
  newPerson: (options?: BrowserContextOptions) => Promise<Person>;
}

export const test = base.extend<TestFixtures, { site: BuiltSite }>({
  site: [
    // Playwright reads a fixture's needs from this pattern, so it cannot be left out.
    async ({ browserName: _browserName }, use) => {
      const site = new BuiltSite();
      await site.start();
      await use(site);
      await site.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: ({ site }, use) => use(site.url),

  async newPage({ browser }, use) {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  async newPerson({ site, newPage }, use) {
    await use(async (options) => {
      const [api, page] = await Promise.all([signUp(site.url), newPage(options)]);
      const [name = '', value = ''] = api.cookie.split('=');
      await page.context().addCookies([{ name, value, url: site.url }]);
      return { api, page };
    });
  },
});
