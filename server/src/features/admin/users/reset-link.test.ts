import { AUDIT_LOG } from '../../../../test/admin-operations';
import { PASSWORD, type Player } from '../../../../test/factories';
import { act, refusalOf } from '../../../../test/hosting';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let admin: Player;
let player: Player;
beforeEach(async () => {
  [admin, player] = [await site.player('ADMIN'), await site.player()];
});

function makeLink(currentPassword = PASSWORD, userId = player.id) {
  return act(admin, 'createPasswordResetLink', { userId, input: { currentPassword } }, 'url');
}

function reset(url: string) {
  const input = { token: new URL(url).searchParams.get('token'), password: 'a new password' };
  return act(site.visitor(), 'resetPassword', { input }, 'user { id emailVerified }');
}

test('the latest link works once, proves no address, and is audited without its secret', async () => {
  const [earlier, { url }] = [await makeLink(), await makeLink()];
  expect((await reset(earlier.url)).userErrors).toMatchObject([{ messageKey: 'linkExpired' }]);
  expect((await reset(url)).user).toEqual({ id: player.id, emailVerified: false });
  expect((await reset(url)).userErrors).toMatchObject([{ messageKey: 'linkExpired' }]);

  const { nodes } = await admin.ask(AUDIT_LOG, { filter: { recordId: player.id } });
  const entry = { adminId: admin.id, change: { kind: 'RESET_LINK', fields: [] } };
  expect(nodes).toMatchObject([entry, entry]);
});

test("it needs the admin's password and a real user", async () => {
  expect((await makeLink('a guess')).userErrors).toMatchObject([{ field: 'currentPassword' }]);
  expect((await makeLink(PASSWORD, 'nobody')).userErrors).toMatchObject([{ code: 'NOT_FOUND' }]);
  expect(await site.count(`audit_entries WHERE admin_id = '${admin.id}'`)).toBe(0);
});

test('a site with a mail server says so, and makes no link', async () => {
  expect(await admin.ask('{ site { sendsMail } }')).toEqual({ sendsMail: false });
  await site.settle();
  site.server.services.config.smtpUrl = 'smtp://127.0.0.1:9';
  try {
    expect(await admin.ask('{ site { sendsMail } }')).toEqual({ sendsMail: true });
    const args = { userId: player.id, input: { currentPassword: PASSWORD } };
    expect(await refusalOf(admin, 'createPasswordResetLink', args)).toEqual(['resetByMail']);
  } finally {
    site.server.services.config.smtpUrl = undefined;
  }
});
