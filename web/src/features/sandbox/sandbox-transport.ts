import { createTransport, type Transport } from '@graphiql/toolkit';
import { createSocket } from '../../lib/api/socket';
import { pageUserId, signInRecheckRequests, VIEWER_HEADER } from '../../lib/viewer/page-user';

/**
 * The API has the same origin, so the browser sends the sign-in cookie with requests and the
 * socket.
 */
export function createSandboxTransport(): Transport {
  const userId = pageUserId();

  const fetchAsPageUser: typeof fetch = async (url, options) => {
    const headers = new Headers(options?.headers);
    // A request with an API token acts as the token's owner, whoever is signed in.
    if (userId && !headers.has('Authorization')) headers.set(VIEWER_HEADER, userId);
    const response = await fetch(url, { ...options, headers });
    // Any operation typed here may have signed someone in or out.
    signInRecheckRequests.next();
    return response;
  };

  return createTransport({
    url: '/graphql',
    fetch: fetchAsPageUser,
    // The socket stays open, because the server closes it to tell this page that its sign-in has
    // ended.
    subscriptionClient: createSocket({ staysOpen: Boolean(userId) }),
    enableIncrementalDelivery: false,
  });
}
