import { PASSWORD, uniqueEmail, type Player } from '../../../../test/factories';
import { SIGN_UP, UPDATE_PROFILE, UPDATE_SETTINGS } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let player: Player;
beforeEach(async () => {
  player = await site.player();
});

test('in a profile, omitted keeps, and null or blank clears', async () => {
  const update = async (input) => (await player.ask(UPDATE_PROFILE, { input })).user;
  expect(await update({})).toMatchObject({ bio: null, location: null, gmPreference: 'BOTH' });
  await update({
    bio: 'Línea 1\n👻',
    location: 'Mandeville',
    favoriteGames: 'Ludi',
    gmPreference: 'GM',
  });
  expect(await update({ location: null, favoriteGames: ' ' })).toMatchObject({
    bio: 'Línea 1\n👻',
    location: null,
    favoriteGames: null,
    gmPreference: 'GM',
  });
  expect(
    (await player.ask(UPDATE_PROFILE, { input: { bio: 'x'.repeat(5001) } })).userErrors,
  ).toMatchObject([{ field: 'bio' }]);
});

test('settings start all on and in English, and change one at a time', async () => {
  const update = (input) => player.ask(UPDATE_SETTINGS, { input });
  const defaults = {
    emailNotifications: true,
    gameInvites: true,
    messageNotifications: true,
    sessionReminders: true,
    darkMode: true,
    language: 'en',
  };
  expect((await update({})).user.settings).toEqual(defaults);
  await update({ gameInvites: false });
  expect((await update({ language: 'fr' })).user.settings).toEqual({
    ...defaults,
    gameInvites: false,
    language: 'fr',
  });
  expect((await update({ darkMode: null })).userErrors).toMatchObject([{ field: 'darkMode' }]);
});

test('a new account keeps the language and theme that its visitor had chosen', async () => {
  const visitor = site.visitor();
  await visitor.ask(SIGN_UP, {
    input: { email: uniqueEmail(), password: PASSWORD, language: 'es', darkMode: false },
  });
  expect((await visitor.ask('{ viewer { settings { language darkMode } } }')).settings).toEqual({
    language: 'es',
    darkMode: false,
  });
});

describe('a picture', () => {
  const PNG = Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
    'base64',
  );
  const WEBP = Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64');
  const upload = (file: Buffer) =>
    player.ask(
      'mutation ($image: String!) { setAvatar(image: $image) { user { avatarUrl } userErrors { field messageKey } } }',
      {
        image: file.toString('base64'),
      },
    );

  function pngOfWidth(width: number): Buffer {
    const file = Buffer.from(PNG);
    file.writeUInt32BE(width, 16);
    return file;
  }

  test('is served as what its bytes are, and its old address dies when it is replaced or removed', async () => {
    const first = `${site.url}${(await upload(PNG)).user.avatarUrl}`;
    const response = await fetch(first);
    expect(response.headers.get('content-type')).toBe('image/png');
    expect(Buffer.from(await response.arrayBuffer())).toEqual(PNG);

    const second = `${site.url}${(await upload(WEBP)).user.avatarUrl}`;
    expect((await fetch(second)).headers.get('content-type')).toBe('image/webp');
    expect(
      (await player.ask('mutation { removeAvatar { user { avatarUrl } } }')).user.avatarUrl,
    ).toBeNull();
    for (const url of [first, second, `${site.url}/avatars/nonsense`])
      expect((await fetch(url)).status).toBe(404);
  });

  test.each([
    [
      'an SVG',
      Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'),
      'imageUnsupported',
    ],
    ['a GIF', Buffer.from('GIF89a\x01\0\x01\0\0\0\0;'), 'imageUnsupported'],
    ['a signature alone', PNG.subarray(0, 10), 'imageUnsupported'],
    ['nothing', Buffer.alloc(0), 'imageUnsupported'],
    ['too many bytes', Buffer.concat([PNG, Buffer.alloc(150_000)]), 'imageTooLarge'],
    ['too many pixels', pngOfWidth(30_000), 'imageTooLarge'],
  ])('that is %s is refused, and the old one stays', async (_what, file, messageKey) => {
    const { user } = await upload(PNG);
    expect((await upload(file)).userErrors).toEqual([{ field: 'image', messageKey }]);
    expect(await player.ask('{ viewer { avatarUrl } }')).toEqual(user);
  });
});
