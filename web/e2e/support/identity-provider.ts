import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { freePort } from '../../../server/test/free-port';

export const CLIENT = { client_id: 'cotton-tree', client_secret: 'a secret for tests' };

export interface IdentityProvider {
  issuer: string;
  stop(): void;
}

/**
 * A real OpenID provider on loopback, which insists on PKCE. Its login page takes any address,
 * and vouches for it.
 */
export async function startIdentityProvider(redirectUri: string): Promise<IdentityProvider> {
  const { default: Provider } = await import('oidc-provider');
  const port = await freePort();
  const issuer = `http://127.0.0.1:${port}`;
  const provider = new Provider(issuer, {
    clients: [
      { ...CLIENT, redirect_uris: [redirectUri], token_endpoint_auth_method: 'client_secret_post' },
    ],
    claims: { email: ['email', 'email_verified'], profile: ['name'] },
    cookies: { keys: ['a key for tests'] },
    // Its own login page loads fonts from another site.
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    findAccount: (_context, email) => ({
      accountId: email,
      claims: () => ({ sub: email, email, email_verified: true, name: 'Provider Name' }),
    }),
  });

  async function interact(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const answer = new URL(request.url ?? '', issuer).searchParams;
    const accountId = answer.get('email');
    if (answer.has('cancel'))
      return provider.interactionFinished(request, response, { error: 'access_denied' });
    if (!accountId) {
      response.setHeader('content-type', 'text/html');
      response.end(
        '<form><input name="email" aria-label="Email"><button>Continue</button><button name="cancel">Cancel</button></form>',
      );
      return;
    }
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope('openid email profile');
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  const serve = provider.callback();
  const server = createServer((request, response) => {
    void (request.url?.startsWith('/interaction/')
      ? interact(request, response)
      : serve(request, response));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { issuer, stop: () => server.close().closeAllConnections() };
}
