import type { BrowserContextOptions } from '@playwright/test';
import { SET_ROLE } from '../../../server/test/admin-operations';
import { signUp, type Player } from '../../../server/test/factories';
import { test as base, type Person } from './fixtures';

export { expect } from './fixtures';

const CLAIM = 'mutation ($token: String!) { claimFirstAdmin(token: $token) { user { id } } }';

interface AdminFixtures {
  newAdmin: (options?: BrowserContextOptions) => Promise<Person>;
}

/** A further worker fixture gives these tests workers, and so sites, of their own to change. */
export const test = base.extend<AdminFixtures, { firstAdmin: Player }>({
  firstAdmin: [
    async ({ site }, use) => {
      const admin = await signUp(site.url);
      await admin.ask(CLAIM, { token: await site.process.printed(/token=(\S+)\n/) });
      await use(admin);
    },
    { scope: 'worker' },
  ],

  async newAdmin({ firstAdmin, newPerson }, use) {
    await use(async (options) => {
      const person = await newPerson(options);
      await firstAdmin.ask(SET_ROLE, { userId: person.api.id, role: 'ADMIN' });
      return person;
    });
  },
});
