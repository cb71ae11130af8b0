import { loadConfig, siteUrl } from './config';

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
  ['GOOGLE_CLIENT_ID', 'without-a-secret'],
  ['OIDC_ISSUER', 'http://id.example.org'],
  ['TRUST_PROXY', 'yes'],
  ['MIN_PASSWORD_LENGTH', '5'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => loadConfig({ [name]: value })).toThrow(new RegExp(`^${name} must [^\\n]+\\.$`));
});
