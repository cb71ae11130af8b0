import { PASSWORD, type Player } from '../../../../test/factories';
import { SIGN_IN, VIEWER } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
const FIREFOX = 'Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0';
const LIST = '{ signIns { id browser system isCurrent } }';
const END = 'mutation ($id: ID!) { endSignIn(id: $id) { deletedId userErrors { code } } }';

async function phoneOf({ email }: Player) {
  const phone = site.visitor({ 'user-agent': FIREFOX });
  await phone.ask(SIGN_IN, { input: { email, password: PASSWORD } });
  return phone;
}

test('a user sees their devices and can sign one out, which nobody else can', async () => {
  const laptop = await site.player();
  const phone = await phoneOf(laptop);
  const devices = await laptop.ask(LIST);
  expect(devices).toMatchObject([
    { browser: 'Firefox', system: 'Android', isCurrent: false },
    { isCurrent: true },
  ]);

  const { id } = devices[0];
  expect((await (await site.player('ADMIN')).ask(END, { id })).userErrors).toEqual([
    { code: 'NOT_FOUND' },
  ]);
  expect(await phone.ask(VIEWER)).not.toBeNull();
  await laptop.ask(END, { id });
  expect(await phone.ask(VIEWER)).toBeNull();
});

test('signing out the others keeps this one', async () => {
  const laptop = await site.player();
  await Promise.all([phoneOf(laptop), phoneOf(laptop)]);
  await laptop.ask('mutation { endOtherSignIns { userErrors { code } } }');
  expect(await laptop.ask(LIST)).toMatchObject([{ isCurrent: true }]);
});

test('the fifty-first sign-in ends the one unused for longest', async () => {
  const laptop = await site.player();
  await site.sql(
    'INSERT INTO sign_ins (user_id, token_hash) SELECT $1, n FROM generate_series(1, 49) n',
    [laptop.id],
  );
  expect(await (await phoneOf(laptop)).ask(LIST)).toHaveLength(50);
  expect(await laptop.ask(VIEWER)).toBeNull();
});
