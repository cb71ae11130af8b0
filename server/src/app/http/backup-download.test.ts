import { BACKUP_PATH, linesOf } from '../../../test/backup-file';
import type { ApiClient } from '../../../test/api-client';
import { PASSWORD, type Player } from '../../../test/factories';
import { act, refusalOf } from '../../../test/hosting';
import { SIGN_IN } from '../../../test/operations';
import { useTestSite } from '../../../test/test-site';

const site = useTestSite();
let admin: Player;
beforeEach(async () => {
  admin = await site.player('ADMIN');
});

const confirm = (client: ApiClient, currentPassword: string | null = PASSWORD) =>
  refusalOf(client, 'confirmBackupDownload', { currentPassword });

async function statusFor(client: ApiClient): Promise<number> {
  const response = await client.download(BACKUP_PATH);
  await response.arrayBuffer();
  return response.status;
}

async function tokenWith(...scopes: string[]): Promise<ApiClient> {
  const input = { name: 'Nightly', currentPassword: PASSWORD, scopes };
  const { created } = await act(admin, 'createApiToken', { input }, 'created { secret }');
  return site.visitor({ authorization: `Bearer ${created.secret}` });
}

test('visitors and users are refused, and so is the bare cookie of an admin', async () => {
  expect([await statusFor(site.visitor()), await statusFor(await site.player())]).toEqual([
    401, 403,
  ]);
  const response = await admin.download(BACKUP_PATH);
  expect([response.status, (await response.json()).errors]).toEqual([
    403,
    [
      {
        message: expect.stringContaining('needs your password'),
        extensions: { code: 'FORBIDDEN' },
      },
    ],
  ]);
});

test('the password allows one download, to that sign-in alone, and the audit log has it', async () => {
  const otherDevice = site.visitor();
  await otherDevice.ask(SIGN_IN, { input: { email: admin.email, password: PASSWORD } });
  expect(await confirm(admin)).toEqual([]);
  expect(await statusFor(otherDevice)).toBe(403);

  const look = { method: 'HEAD', headers: { cookie: admin.cookie } };
  expect((await fetch(site.url + BACKUP_PATH, look)).status).toBe(200);
  const response = await admin.download(BACKUP_PATH);
  expect(response.headers.get('transfer-encoding')).toBe('chunked');
  expect(linesOf(Buffer.from(await response.arrayBuffer())).join()).toContain(admin.email);
  expect(await statusFor(admin)).toBe(403);
  expect(await site.count(`audit_entries WHERE kind = 'BACKUP' AND admin_id = '${admin.id}'`)).toBe(
    1,
  );
});

test.each([
  [
    'a minute has passed',
    () => site.sql("UPDATE backup_permits SET expires_at = expires_at - interval '1 minute'"),
  ],
  ['the admin is demoted', () => site.setRole(admin, 'USER')],
])('a confirmation is void once %s', async (_when, change) => {
  expect(await confirm(admin)).toEqual([]);
  await change();
  expect(await statusFor(admin)).toBe(403);
});

test('a wrong or missing password allows nothing, and guesses are throttled', async () => {
  expect(await confirm(admin, null)).toEqual(['wrongPassword']);
  for (let guess = 0; guess < 9; guess += 1) {
    expect(await confirm(admin, 'a guess')).toEqual(['wrongPassword']);
  }
  expect(await confirm(admin)).toEqual(['rateLimited']);
  expect(await statusFor(admin)).toBe(403);
});

test('an account without a password must have just signed in', async () => {
  await site.sql('UPDATE users SET password_hash = NULL WHERE id = $1', [admin.id]);
  expect([await confirm(admin, null), await statusFor(admin)]).toEqual([[], 200]);
  await site.sql("UPDATE sign_ins SET created_at = now() - interval '1 hour'");
  expect([await confirm(admin, null), await statusFor(admin)]).toEqual([['signInAgain'], 403]);
});

test('a token with BACKUP needs no password, and a password does not stand in for the scope', async () => {
  expect(await statusFor(await tokenWith('#BACKUP'))).toBe(200);
  const powerful = await tokenWith('#WRITE', '#ADMIN');
  expect([await confirm(powerful), await statusFor(powerful)]).toEqual([['backupNeedsScope'], 403]);
});
