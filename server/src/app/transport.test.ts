import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { createSession, PASSWORD, uniqueEmail } from '../../test/factories';
import { ROSTER_CHANGED, SIGN_IN, SIGN_UP, VIEWER } from '../../test/operations';
import { useTestSite } from '../../test/test-site';

describe('on localhost', () => {
  const site = useTestSite();
  const post = (type: string, body: string) =>
    fetch(`${site.url}/graphql`, { method: 'POST', headers: { 'content-type': type }, body });

  test('the health routes answer, with security headers but no HSTS', async () => {
    expect((await fetch(`${site.url}/readyz`)).status).toBe(200);
    const { status, headers } = await fetch(`${site.url}/healthz`);
    expect(status).toBe(200);
    expect(headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('referrer-policy')).toBe('same-origin');
    expect(headers.get('strict-transport-security')).toBeNull();
  });

  test('a request on an open connection is answered after the process stalls', async () => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const ask = async () => {
      const [response] = await once(get(`${site.url}/healthz`, { agent }), 'response');
      await once(response.resume(), 'end');
      return response as IncomingMessage;
    };
    expect((await ask()).headers['keep-alive']).toBe('timeout=620');

    await setImmediate();
    const answer = ask();
    // Longer than Node's own keep-alive, whose timer would fire before the request is read.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 6500);
    expect((await answer).statusCode).toBe(200);
    agent.destroy();
  });

  test.each(['localhost', '127.0.0.1', '[::1]'])('a page on %s is welcome', async (host) => {
    const origin = `http://${host}:${new URL(site.url).port}`;
    expect((await site.visitor({ origin }).send(VIEWER)).status).toBe(200);
  });

  test.each(['https://example.org', 'http://localhost:1', 'null'])(
    'a page on %s is refused',
    async (origin) => {
      const player = await site.player();
      const id = await createSession(player);
      const foreign = site.visitor({ origin, cookie: player.cookie });
      expect(await foreign.send(VIEWER)).toMatchObject({
        status: 403,
        errors: [{ extensions: { code: 'FOREIGN_ORIGIN' } }],
      });
      await expect(foreign.watch(ROSTER_CHANGED, { id }).next()).rejects.toMatchObject({
        message: 'Unexpected server response: 403',
      });
    },
  );

  test('what a plain form or link could send is refused as possible forgery', async () => {
    const asForm = await post('text/plain', JSON.stringify({ query: VIEWER }));
    const asLink = await fetch(`${site.url}/graphql?query={__typename}`);
    for (const response of [asForm, asLink]) {
      expect(response.status).toBe(400);
      expect(await response.text()).toContain('CSRF');
    }
  });

  test('broken JSON, a broken query and a bad variable are told apart', async () => {
    expect(await (await post('application/json', '{')).json()).toEqual({
      errors: [
        { message: 'The request body is not valid JSON.', extensions: { code: 'BAD_REQUEST' } },
      ],
    });
    const code = async (query: string, variables?) =>
      (await site.visitor().send(query, variables)).errors?.[0]?.extensions?.code;
    expect(await code('{')).toBe('GRAPHQL_PARSE_FAILED');
    expect(await code('{ nothing }')).toBe('GRAPHQL_VALIDATION_FAILED');
    const dated =
      'query ($from: DateTime) { gameSessions(filter: { startsFrom: $from }) { totalCount } }';
    expect(await code(dated, { from: 'tonight' })).toBe('BAD_USER_INPUT');
    expect(await code('query ($n: Int) { users(first: $n) { totalCount } }', { n: 'x' })).toBe(
      'BAD_USER_INPUT',
    );
  });

  test('a socket takes only subscriptions, and HTTP takes none', async () => {
    const player = await site.player();
    const badRequest = { errors: [{ extensions: { code: 'BAD_REQUEST' } }] };
    expect(await player.watch(VIEWER).ending()).toMatchObject(badRequest);
    expect(await player.send(ROSTER_CHANGED, { id: 'x' })).toMatchObject(badRequest);
    expect(await player.watch('subscription {').ending()).toMatchObject({
      errors: [{ message: expect.stringContaining('Syntax Error') }],
    });
  });

  describe.each([
    ['inside a resolver', 'seats'],
    ['while finding who is asking', 'sign_ins'],
  ])('a fault %s', (_where, table) => {
    test('is masked and logged under its request id, over HTTP and a socket', async () => {
      const player = await site.player();
      const id = await createSession(player);
      await site.sql(`ALTER TABLE ${table} RENAME TO broken`);
      const watcher = player.watch(ROSTER_CHANGED, { id });
      const answers = [
        await player.send('{ gameSessions { nodes { seats { id } } } }'),
        await watcher.nextResult().catch(() => watcher.ending()),
      ];
      await site.sql(`ALTER TABLE broken RENAME TO ${table}`);

      for (const text of answers.map((answer) => JSON.stringify(answer))) {
        const [, requestId] = /went wrong on the server \(request ([\w-]+)\)/.exec(text) ?? [];
        expect(text).not.toMatch(/relation|stack/);
        expect(site.logLines.find((line) => line.includes(requestId!))).toContain('does not exist');
      }
    });
  });

  test('a fault half-way through signing up leaves no account, and no secret in the log', async () => {
    const input = { email: uniqueEmail(), password: PASSWORD };
    await site.sql('ALTER TABLE sign_ins ADD CONSTRAINT jammed CHECK (false) NOT VALID');
    const { errors } = await site.visitor().send(SIGN_UP, { input });
    await site.sql('ALTER TABLE sign_ins DROP CONSTRAINT jammed');

    expect(errors).toMatchObject([{ extensions: { code: 'INTERNAL_SERVER_ERROR' } }]);
    await site.settle();
    expect(await site.outbox.lettersTo(input.email)).toEqual([]);
    expect(site.logLines.join()).toContain('jammed');
    expect(site.logLines.join()).not.toMatch(/[0-9a-f]{64}|argon2|salt and rice/);
    expect(await site.count(`users WHERE email = '${input.email}'`)).toBe(0);
  });
});

describe('behind an https proxy', () => {
  const origin = 'https://play.example.org';
  const site = useTestSite({
    PUBLIC_URL: origin,
    MIN_PASSWORD_LENGTH: '10',
  });
  const signUp = (password: string) =>
    site.visitor({ origin }).send(SIGN_UP, { input: { email: uniqueEmail(), password } });

  test('the cookie is Secure and __Host-, HSTS is on, and localhost is now foreign', async () => {
    const { headers } = await signUp(PASSWORD);
    expect(headers.get('set-cookie')).toMatch(/^__Host-cotton_tree=.*; Secure/);
    expect(headers.get('strict-transport-security')).toContain('max-age=');
    expect((await site.visitor({ origin: site.url }).send(VIEWER)).status).toBe(403);
  });

  test("the operator's longer minimum applies", async () => {
    expect((await signUp('123456789')).data.signUp.userErrors).toMatchObject([
      { message: 'Password should be at least 10 characters.' },
    ]);
  });

  test('forwarded addresses are throttled apart', async () => {
    const guessFrom = async (address: string) => {
      const input = { email: uniqueEmail(), password: 'guess' };
      return (await site.visitor({ 'x-forwarded-for': address }).ask(SIGN_IN, { input }))
        .userErrors[0].code;
    };
    await guessFrom('203.0.113.1');
    await site.sql('UPDATE throttles SET points = 200');
    expect(await guessFrom('203.0.113.1')).toBe('RATE_LIMITED');
    expect(await guessFrom('203.0.113.2')).toBe('INVALID_CREDENTIALS');
  });
});
