import type * as OpenId from 'openid-client';
import { siteUrl, type Config, type GoogleSettings } from '../../../platform/config';
import { Refusal } from '../../../platform/refusal';
import type { ProvenIdentity } from './sign-in-with-identity';

export const CALLBACK_PATH = '/auth/google/callback';
const TIMEOUT_SECONDS = 10;

/** The secrets that tie the provider's callback to the sign-in attempt that started it. */
export interface Checks {
  state: string;
  nonce: string;
  codeVerifier: string;
}

interface Provider {
  openId: typeof OpenId;
  configuration: OpenId.Configuration;
}

/** Signs users in with OpenID Connect's authorization code flow, using PKCE, state and nonce. */
export class GoogleClient {
  private provider: Provider | undefined;

  constructor(
    private readonly config: Config,
    private readonly settings: GoogleSettings,
  ) {}

  async begin(): Promise<{ url: string; checks: Checks }> {
    const { openId, configuration } = await this.discover();
    const checks = {
      state: openId.randomState(),
      nonce: openId.randomNonce(),
      codeVerifier: openId.randomPKCECodeVerifier(),
    };
    const url = openId.buildAuthorizationUrl(configuration, {
      redirect_uri: `${siteUrl(this.config)}${CALLBACK_PATH}`,
      scope: 'openid email profile',
      state: checks.state,
      nonce: checks.nonce,
      code_challenge: await openId.calculatePKCECodeChallenge(checks.codeVerifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, checks };
  }

  /** Completes the sign-in. `query` is the query string of the provider's callback. */
  async finish(query: URLSearchParams, checks: Checks): Promise<ProvenIdentity> {
    if (query.get('error') === 'access_denied') {
      throw new Refusal({ code: 'FORBIDDEN', messageKey: 'googleCancelled' });
    }
    const { openId, configuration } = await this.discover();
    const callback = new URL(`${CALLBACK_PATH}?${query.toString()}`, siteUrl(this.config));
    const tokens = await openId.authorizationCodeGrant(configuration, callback, {
      expectedState: checks.state,
      expectedNonce: checks.nonce,
      pkceCodeVerifier: checks.codeVerifier,
    });
    const claims = tokens.claims();
    if (!claims) throw new Error('The provider sent no ID token.');

    // Google puts the profile in the ID token. Other providers need a second request for it.
    const profile = claims.email
      ? claims
      : await openId.fetchUserInfo(configuration, tokens.access_token, claims.sub);
    return {
      issuer: claims.iss,
      subject: claims.sub,
      email: profile.email,
      emailVerified: profile.email_verified === true,
      hostedDomain: profile.hd,
      name: profile.name,
    };
  }

  /** Fetches the provider's settings on first use, so that the site can start while it is down. */
  private async discover(): Promise<Provider> {
    if (this.provider) return this.provider;
    const openId = await import('openid-client');
    const { issuer, clientId, clientSecret } = this.settings;
    // The configuration allows a plain http issuer only on a loopback address.
    const execute = issuer.startsWith('http:') ? [openId.allowInsecureRequests] : [];
    const configuration = await openId.discovery(
      new URL(issuer),
      clientId,
      clientSecret,
      undefined,
      {
        execute,
        timeout: TIMEOUT_SECONDS,
      },
    );
    this.provider = { openId, configuration };
    return this.provider;
  }
}
