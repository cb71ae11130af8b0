import { CREATE_API_TOKEN, SET_ROLE } from '../../../../test/admin-operations';
import { PASSWORD, type Player } from '../../../../test/factories';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
const PROMOTIONS = {
  setUserRole: `mutation ($id: ID!, $password: String) {
    setUserRole(userId: $id, role: ADMIN, currentPassword: $password) { userErrors { field messageKey } }
  }`,
  bulkSetUserRole: `mutation ($id: ID!, $password: String) {
    bulkSetUserRole(filter: { id: [$id] }, expectedCount: 1, role: ADMIN, currentPassword: $password) {
      userErrors { field messageKey }
    }
  }`,
};
const WRONG_PASSWORD = [{ field: 'currentPassword', messageKey: 'wrongPassword' }];

async function adminWithOldSignIn(): Promise<Player> {
  const admin = await site.player('ADMIN');
  await site.sql(
    "UPDATE sign_ins SET created_at = now() - interval '11 minutes' WHERE user_id = $1",
    [admin.id],
  );
  return admin;
}

async function roleOf({ id }: Player) {
  const [user] = await site.sql('SELECT role FROM users WHERE id = $1', [id]);
  return user?.role;
}

describe.each(Object.entries(PROMOTIONS))('%s', (_name, promote) => {
  test('a tab that was left open makes an admin only with the password', async () => {
    const [admin, other] = [await adminWithOldSignIn(), await site.player()];
    for (const password of [undefined, '', 'a guess']) {
      const { userErrors } = await admin.ask(promote, { id: other.id, password });
      expect(userErrors).toEqual(WRONG_PASSWORD);
    }
    expect(await roleOf(other)).toBe('USER');

    await admin.ask(promote, { id: other.id, password: PASSWORD });
    expect(await roleOf(other)).toBe('ADMIN');
  });

  test('a new sign-in needs no password, but a wrong one is refused', async () => {
    const [admin, other] = [await site.player('ADMIN'), await site.player()];
    const guessed = await admin.ask(promote, { id: other.id, password: 'a guess' });
    expect(guessed.userErrors).toEqual(WRONG_PASSWORD);

    await admin.ask(promote, { id: other.id });
    expect(await roleOf(other)).toBe('ADMIN');
  });

  test("a token with an admin's powers needs no password", async () => {
    const [admin, other] = [await adminWithOldSignIn(), await site.player()];
    const input = { name: 'Roles', scopes: ['WRITE', 'ADMIN'], currentPassword: PASSWORD };
    const { created } = await admin.ask(CREATE_API_TOKEN, { input });

    await site
      .visitor({ authorization: `Bearer ${created.secret}` })
      .ask(promote, { id: other.id });
    expect(await roleOf(other)).toBe('ADMIN');
  });
});

test('the other roles need no password', async () => {
  const [admin, other] = [await adminWithOldSignIn(), await site.player()];
  await admin.ask(SET_ROLE, { userId: other.id, role: 'MOD' });
  expect(await roleOf(other)).toBe('MOD');
});
