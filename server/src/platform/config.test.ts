import path from 'node:path';
import { assertMailedLinksWork, loadConfig, siteUrl } from './config';

test('with no settings, or empty ones, the site is on localhost with the embedded database', () => {
  const config = loadConfig({ PORT: '', DATABASE_URL: ' ' });
  expect(config).toMatchObject({ port: 4000, host: '127.0.0.1', databaseUrl: undefined });
  expect(siteUrl(config)).toBe('http://localhost:4000');
});

test('PUBLIC_URL is reduced to its origin', () => {
  expect(siteUrl(loadConfig({ PUBLIC_URL: 'HTTPS://Play.Example.org:443/' }))).toBe(
    'https://play.example.org',
  );
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['PUBLIC_URL', 'play.example.org'],
  ['PUBLIC_URL', 'https://example.org/play'],
  ['DATABASE_URL', 'mysql://user:secret@host/db'],
  ['SMTP_URL', 'mail.example.org'],
  ['MAIL_FROM', 'Cotton Tree'],
  ['MAIL_FROM', '"Cotton Tree <play@example.org>" # the sender'],
  ['MAIL_FROM', '"play@example.org'],
  ['MAIL_FROM', 'a@example.org, b@example.org'],
  ['DATA_DIR', '~/cotton-tree'],
  ['DATA_DIR', '$HOME/data'],
  ['DATA_DIR', '%APPDATA%\\data'],
  ['DATA_DIR', '/srv/data # the big disk'],
  ['DATA_DIR', '"/srv/data" # the big disk'],
  ['DATA_DIR', 'C:\\data"'],
  ['GOOGLE_CLIENT_ID', 'without-a-secret'],
  ['OIDC_ISSUER', 'http://id.example.org'],
  ['TRUST_PROXY', 'yes'],
  ['MIN_PASSWORD_LENGTH', '5'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => loadConfig({ [name]: value })).toThrow(new RegExp(`^${name} must [^\\n]+\\.$`));
});

test.each([
  ['DATA_DIR', '/srv/data'],
  ['DATA_DIR', ''],
  ['MAIL_FROM', 'Cotton Tree <play@example.org>'],
  ['MAIL_FROM', 'play@example.org'],
  ['HOST', '0.0.0.0'],
  ['PORT', '4000'],
  ['DATABASE_URL', 'postgres://me:secret@localhost/site'],
  ['GOOGLE_CLIENT_SECRET', 'secret'],
  ['METRICS_HOST', '127.0.0.1'],
])('%s=%s is refused with its quotes', (name, value) => {
  for (const quoted of [`"${value}"`, `'${value}'`, `“${value}”`, ` "${value}"\r`]) {
    expect(() => loadConfig({ [name]: quoted })).toThrow(
      new Error(`${name} must be given without the quotes around it.`),
    );
  }
});

test.each([
  '"Cotton Tree, Kingston" <play@example.org>',
  "'t Hoekje <o'brien@example.org>",
  'Cotton Tree <play@example.org>',
  'play@localhost',
])('MAIL_FROM=%s is a sender', (sender) => {
  expect(loadConfig({ MAIL_FROM: sender }).mailFrom).toBe(sender);
});

test("a file's spaces and line ends are no part of a value, and other programs' variables may have quotes", () => {
  expect(loadConfig({ DATA_DIR: " ./Ann's data\r", HOST: '::1 ', PS1: '"$ "' })).toMatchObject({
    dataDir: path.resolve("Ann's data"),
    host: '::1',
  });
});

test('a proxy on loopback is trusted unless TRUST_PROXY says otherwise', () => {
  expect(loadConfig({}).trustedProxies).toEqual(['loopback']);
  expect(loadConfig({ TRUST_PROXY: 'none' }).trustedProxies).toEqual([]);
});

test('only a mail server elsewhere needs PUBLIC_URL', () => {
  const check = (env: NodeJS.ProcessEnv) => () => assertMailedLinksWork(loadConfig(env));
  const SMTP_URL = 'smtps://mail.example.test';
  expect(check({ SMTP_URL })).toThrow(/^PUBLIC_URL must be set/);
  expect(check({ SMTP_URL, PUBLIC_URL: 'https://play.example.org' })).not.toThrow();
  expect(check({ SMTP_URL: 'smtp://LocalHost:1025' })).not.toThrow();
});
