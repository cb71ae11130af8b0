import { createTransport, type Transport } from '@graphiql/toolkit';
import { createSocket } from '../../lib/api/socket';
import { pageUserId, signInDoubts, VIEWER_HEADER } from '../../lib/viewer/page-user';

/** Same origin, so the browser sends the sign-in cookie with requests and with the socket. */
export function createSandboxTransport(): Transport {
  const userId = pageUserId();

  const fetchAsPageUser: typeof fetch = async (url, options) => {
    const headers = new Headers(options?.headers);
    // A request with an API token is that token's, whoever is signed in.
    if (userId && !headers.has('Authorization')) headers.set(VIEWER_HEADER, userId);
    const response = await fetch(url, { ...options, headers });
    // Any operation typed here may have signed someone in or out.
    signInDoubts.next();
    return response;
  };

  return createTransport({
    url: '/graphql',
    fetch: fetchAsPageUser,
    // The server closes an open socket when its sign-in ends, which is how this page hears of it.
    subscriptionClient: createSocket({ staysOpen: Boolean(userId) }),
    enableIncrementalDelivery: false,
  });
}
