// The site that start-site.ts started. Suites share it, so each test makes its own people.
import assert from 'node:assert/strict';
import { ApiClient } from '../../server/test/api-client';
import { signUp, type Player } from '../../server/test/factories';

function setting(name: string): string {
  const value = process.env[name];
  assert(value, `${name} is set by start-site.ts, which has not run.`);
  return value;
}

export const SITE_URL = setting('TEST_SITE_URL');
export const APP_SCRIPT = setting('TEST_APP_SCRIPT');

export const admin = new ApiClient(SITE_URL);
admin.cookie = setting('TEST_ADMIN_COOKIE');

export function newPlayer(email?: string): Promise<Player> {
  return signUp(SITE_URL, email);
}
