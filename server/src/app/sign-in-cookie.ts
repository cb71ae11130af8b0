import type { IncomingMessage, ServerResponse } from 'node:http';
import { parseCookie, stringifySetCookie } from 'cookie';
import { SIGN_IN_DAYS } from '../../../rules/limits';
import { isHttps, type Config } from '../platform/config';

const SECONDS_PER_DAY = 86_400;

/** The __Host- prefix makes browsers refuse the cookie from a sibling subdomain or plain http. */
export function cookieName(config: Config, name = 'cotton_tree'): string {
  return isHttps(config) ? `__Host-${name}` : name;
}

export function readSignInToken(config: Config, request: IncomingMessage): string | undefined {
  return parseCookie(request.headers.cookie ?? '')[cookieName(config)];
}

export function writeSignInToken(
  config: Config,
  response: ServerResponse,
  token: string | null,
): void {
  const cookie = stringifySetCookie({
    name: cookieName(config),
    value: token ?? '',
    maxAge: token ? SIGN_IN_DAYS.absolute * SECONDS_PER_DAY : 0,
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: isHttps(config),
  });
  response.appendHeader('Set-Cookie', cookie);
}
