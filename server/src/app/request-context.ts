import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import proxyAddr from 'proxy-addr';
import { findViewer } from '../features/accounts/sign-ins';
import type { Context, Services } from '../platform/context';
import { Loaders } from '../platform/loaders';
import { readSignInToken, writeSignInToken } from './sign-in-cookie';

/** The context of one operation. A socket has no response, and no operation on it sets a cookie. */
export async function createContext(
  services: Services,
  request: IncomingMessage,
  response?: ServerResponse,
): Promise<Context> {
  const { config, db } = services;
  return {
    ...services,
    requestId: randomUUID(),
    client: {
      address: proxyAddr(request, config.trustedProxies),
      userAgent: request.headers['user-agent'],
      setSignInToken: (token) => response && writeSignInToken(config, response, token),
    },
    viewer: await findViewer(db, readSignInToken(config, request)),
    loaders: new Loaders(db),
  };
}
