import { STORAGE_LIMITS } from '../../../../../rules/storage-limits';
import { PASSWORD, takeSeat, type Player } from '../../../../test/factories';
import { addFoe, CALF, startFight, tableOf } from '../../../../test/fight';
import { act, refusalOf, verifiedPlayer } from '../../../../test/hosting';
import { ONE_PIXEL_PNG } from '../../../../test/sample-data';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
let player: Player;
let gameSessionId: string;
let heroId: string;
let foeId: string;
beforeEach(async () => {
  [host, player] = [await site.player(), await site.player()];
  ({ gameSessionId, heroId, foeId } = await startFight(host, player));
});

const change = (mutation: string, args = {}, client = host) =>
  refusalOf(client, mutation, { gameSessionId, ...args });
const statusOf = async (url: string, client = player) => (await client.download(url)).status;
const countStored = () => site.count(`pictures WHERE game_session_id = '${gameSessionId}'`);

async function foesSeenBy(client: Player) {
  const { turnOrder } = await tableOf<{
    turnOrder: { id: string; isFoe: boolean; pictureUrl: string | null }[];
  }>(client, gameSessionId, 'turnOrder { id isFoe pictureUrl }');
  return turnOrder.filter(({ isFoe }) => isFoe);
}

async function upload(turnId = foeId, client = host) {
  expect(await change('setFoePicture', { turnId, image: ONE_PIXEL_PNG }, client)).toEqual([]);
  return (await foesSeenBy(client)).find(({ id }) => id === turnId)?.pictureUrl ?? '';
}

async function handOver() {
  const heir = await verifiedPlayer(site);
  await takeSeat(heir, gameSessionId);
  expect(await change('offerHandover', { userId: heir.id })).toEqual([]);
  expect(await change('answerHandover', { accepts: true }, heir)).toEqual([]);
  return heir;
}

test("a foe's picture is for the table's members, and outlasts an edit and a wound", async () => {
  const url = await upload();
  await change('updateFoe', { turnId: foeId, input: { name: 'Rolling Calf' } });
  await change('adjustFoeHp', { turnId: foeId, by: -1 });
  expect(await foesSeenBy(player)).toEqual([{ id: foeId, isFoe: true, pictureUrl: url }]);
  const served = await (await player.download(url)).arrayBuffer();
  expect(Buffer.from(served).toString('base64')).toBe(ONE_PIXEL_PNG);
  expect(await statusOf(url, await site.player())).toBe(404);
});

test('a picture that is replaced or removed is deleted, and a backdrop is left alone', async () => {
  await change('updateScene', { input: { image: ONE_PIXEL_PNG } });
  const [first, second] = [await upload(), await upload()];
  expect([await statusOf(first), await statusOf(second), await countStored()]).toEqual([
    404, 200, 2,
  ]);
  await change('setFoePicture', { turnId: foeId, image: null });
  expect(await foesSeenBy(player)).toMatchObject([{ pictureUrl: null }]);
  expect(await countStored()).toBe(1);
});

test('copies of a foe share one picture, which goes with the last of them', async () => {
  const url = await upload();
  await change('duplicateFoe', { turnId: foeId });
  await change('removeFoe', { turnId: foeId });
  const [copy] = await foesSeenBy(player);
  expect([copy?.pictureUrl, await statusOf(url), await countStored()]).toEqual([url, 200, 1]);
  await change('removeFoe', { turnId: copy?.id });
  expect(await countStored()).toBe(0);
});

test('an ended fight keeps its pictures until it can no longer be resumed', async () => {
  const url = await upload();
  await change('endFight');
  await change('resumeFight');
  expect(await foesSeenBy(player)).toMatchObject([{ pictureUrl: url }]);
  expect(await statusOf(url)).toBe(200);

  const turnId = await addFoe(host, gameSessionId, { ...CALF, name: 'Boss', isHidden: true });
  await upload(turnId);
  await change('endFight');
  expect(await countStored()).toBe(2);
  await change('removeFoe', { turnId });
  expect(await countStored()).toBe(1);
  await change('nextTurn');
  expect(await countStored()).toBe(0);
});

test('only the game master gives a picture, and only to a foe', async () => {
  const image = ONE_PIXEL_PNG;
  expect(await change('setFoePicture', { turnId: foeId, image }, player)).toEqual([
    'notGameMaster',
  ]);
  expect(await change('setFoePicture', { turnId: heroId, image })).toEqual(['notAtTable']);
});

test('a file that is no picture or too large is refused, and the old picture stays', async () => {
  const url = await upload();
  expect(await change('setFoePicture', { turnId: foeId, image: 'abcd' })).toEqual([
    'imageUnsupported',
  ]);
  const large = Buffer.concat([Buffer.from(ONE_PIXEL_PNG, 'base64'), Buffer.alloc(150_000)]);
  const mutation = `mutation ($image: String) {
    setFoePicture(gameSessionId: "${gameSessionId}", turnId: "${foeId}", image: $image) { userErrors { message } }
  }`;
  expect(await host.ask(mutation, { image: large.toString('base64') })).toEqual({
    userErrors: [{ message: 'Use a picture of at most 150 kB and 2048 pixels a side.' }],
  });
  expect(await statusOf(url)).toBe(200);
});

test('with a full quota, a picture can be replaced but not added', async () => {
  await upload();
  await site.sql(
    `INSERT INTO pictures (owner_id, game_session_id, content_type, content)
     SELECT $1, $2, 'image/png', '' FROM generate_series(2, $3::int)`,
    [host.id, gameSessionId, STORAGE_LIMITS.picturesMegabytes * 100],
  );
  expect(await statusOf(await upload())).toBe(200);
  const turnId = await addFoe(host, gameSessionId, { ...CALF, name: 'Gunman' });
  expect(await change('setFoePicture', { turnId, image: ONE_PIXEL_PNG })).toEqual([
    'picturesTooLarge',
  ]);
});

test("a picture is in its owner's export, and goes with their account after a handover", async () => {
  await upload();
  const { pictures } = await (await host.download('/my-data.json')).json();
  expect(pictures).toMatchObject([
    { gameSessionId, picture: `data:image/png;base64,${ONE_PIXEL_PNG}` },
  ]);

  const heir = await handOver();
  await change('endFight', {}, heir);
  const heirsUrl = await upload(await addFoe(heir, gameSessionId, CALF), heir);
  await act(host, 'deleteAccount', { input: { currentPassword: PASSWORD } });
  await change('resumeFight', {}, heir);
  expect(await foesSeenBy(player)).toMatchObject([{ pictureUrl: null }, { pictureUrl: heirsUrl }]);
  expect(await countStored()).toBe(1);
});

test("the foes of a deleted game master take an earlier one's pictures with them", async () => {
  await upload();
  const heir = await handOver();
  await act(heir, 'deleteAccount', { input: { currentPassword: PASSWORD } });
  expect([await foesSeenBy(player), await countStored()]).toEqual([[], 0]);
});
