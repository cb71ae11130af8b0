import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { act } from '../../test/hosting';
import { VIEWER } from '../../test/operations';
import { useTestSite } from '../../test/test-site';

const site = useTestSite();

test("a page that shows one user cannot read or write with another's cookie", async () => {
  const [shown, signedIn] = [await site.player(), await site.player()];
  const stalePage = site.visitor({ cookie: signedIn.cookie, 'x-viewer-id': shown.id });
  const refused = { status: 409, errors: [{ extensions: { code: 'VIEWER_CHANGED' } }] };

  const save = 'mutation { updateProfile(input: { bio: "Mine" }) { user { id } } }';
  expect(await stalePage.send(save)).toMatchObject(refused);
  expect(await stalePage.send(VIEWER)).toMatchObject(refused);
  expect((await stalePage.download('/my-data.json')).status).toBe(409);
  expect(await signedIn.ask('{ viewer { bio } }')).toEqual({ bio: null });

  const ownPage = site.visitor({ cookie: signedIn.cookie, 'x-viewer-id': signedIn.id });
  expect(await act(ownPage, 'updateProfile', { input: {} })).toEqual({ userErrors: [] });
  expect(await site.visitor({ 'x-viewer-id': shown.id }).ask(VIEWER)).toBeNull();
});

test('nor can its socket', async () => {
  const [shown, { cookie }] = [await site.player(), await site.player()];
  const client = createClient({
    url: `${site.url.replace('http', 'ws')}/graphql`,
    retryAttempts: 0,
    connectionParams: { viewerId: shown.id },
    webSocketImpl: class extends WebSocket {
      constructor(address: string, protocol: string) {
        super(address, protocol, { headers: { cookie } });
      }
    },
  });
  const events = client.iterate({ query: 'subscription { inboxChanged { unreadCount } }' });
  await expect(events.next()).rejects.toMatchObject({ code: 4403, reason: 'VIEWER_CHANGED' });
});
