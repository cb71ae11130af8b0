import { crc32 } from 'node:zlib';
import { STORAGE_LIMITS } from '../../../../rules/storage-limits';
import { createSession, type Player } from '../../../test/factories';
import { act, refusalOf } from '../../../test/hosting';
import { ONE_PIXEL_PNG } from '../../../test/sample-data';
import { useTestSite } from '../../../test/test-site';

const site = useTestSite();
let host: Player;
let gameSessionId: string;
beforeEach(async () => {
  host = await site.player();
  gameSessionId = await createSession(host);
});

const PNG = Buffer.from(ONE_PIXEL_PNG, 'base64');
const LOCATION = Buffer.from('MM\0*\0\0\0\x08\0\0 18.0179 N, 76.8099 W', 'latin1');
const post = (picture: Buffer) => ({ gameSessionId, body: '', image: picture.toString('base64') });

function pngChunk(type: string, data: Buffer) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

function jpegSegment(marker: number, data: Buffer) {
  return Buffer.concat([Buffer.from([0xff, marker, 0, data.length + 2]), data]);
}

const JPEG_START = Buffer.concat([
  Buffer.from([0xff, 0xd8]),
  jpegSegment(0xe0, Buffer.from('JFIF\0\x01\x01\0\0\x01\0\x01\0\0')),
]);
const JPEG_END = Buffer.concat([
  jpegSegment(0xc0, Buffer.from([8, 0, 1, 0, 1, 1, 1, 0x11, 0])),
  Buffer.from([0xff, 0xd9]),
]);

test.each([
  ['PNG', PNG.subarray(0, 33), pngChunk('eXIf', LOCATION), PNG.subarray(33)],
  [
    'JPEG',
    JPEG_START,
    jpegSegment(0xe1, Buffer.concat([Buffer.from('Exif\0\0'), LOCATION])),
    JPEG_END,
  ],
])('a %s is stored whole but for where it was taken', async (_type, start, metadata, end) => {
  const sent = post(Buffer.concat([start, metadata, end]));
  const { message } = await act(host, 'postMessage', sent, 'message { pictureUrl }');
  const stored = await (await host.download(message.pictureUrl)).arrayBuffer();
  expect(Buffer.from(stored)).toEqual(Buffer.concat([start, end]));
});

test('a file that is no picture, too large, or past the quota is refused, and no message is left', async () => {
  expect(await refusalOf(host, 'postMessage', post(Buffer.from('<svg/>')))).toEqual([
    'imageUnsupported',
  ]);
  const large = {
    id: gameSessionId,
    image: Buffer.concat([PNG, Buffer.alloc(150_000)]).toString('base64'),
  };
  const mutation =
    'mutation ($id: ID!, $image: String) { postMessage(gameSessionId: $id, body: "", image: $image) { userErrors { messageKey } } }';
  expect(await host.ask(mutation, large)).toEqual({
    userErrors: [{ messageKey: 'imageTooLarge' }],
  });

  await site.sql(
    `INSERT INTO pictures (owner_id, game_session_id, content_type, content)
     SELECT $1, $2, 'image/png', '' FROM generate_series(1, $3::int)`,
    [host.id, gameSessionId, STORAGE_LIMITS.picturesMegabytes * 100],
  );
  expect(await refusalOf(host, 'postMessage', post(PNG))).toEqual(['picturesTooLarge']);
  expect(await site.count(`messages WHERE author_id = '${host.id}'`)).toBe(0);
});
