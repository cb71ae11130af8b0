import { isIPv4 } from 'node:net';
import path from 'node:path';
import parseAddresses from 'nodemailer/lib/addressparser';
import proxyAddr from 'proxy-addr';
import { z } from 'zod';
import { MAX_LENGTH, MIN_PASSWORD_LENGTH } from '../../../rules/limits';
import { OperatorError } from './operator-error';

export const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]'];
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const LOG_FORMATS = ['json', 'text'] as const;

export interface GoogleSettings {
  issuer: string;
  clientId: string;
  clientSecret: string;
}

export interface Config {
  port: number;
  host: string;
  /** An origin with no trailing slash. If it is unset, the site is `http://localhost:PORT`. */
  publicUrl: string | undefined;
  databaseUrl: string | undefined;
  dataDir: string;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  google: GoogleSettings | undefined;
  /** A local server that receives webhook posts instead of Discord, for testing. */
  discordStandIn: string | undefined;
  trustedProxies: string[];
  minPasswordLength: number;
  logLevel: (typeof LOG_LEVELS)[number];
  /** If this is unset, logs are text in a terminal and JSON anywhere else. */
  logFormat: (typeof LOG_FORMATS)[number] | undefined;
  /** Where Prometheus metrics are served. If this is unset, nothing is measured. */
  metrics: { host: string; port: number } | undefined;
}

/** Whether a host is this machine. IPv6 may be written with or without a URL's brackets. */
export function isLoopback(host: string): boolean {
  if (isIPv4(host)) return host.startsWith('127.');
  return host === '::1' || LOOPBACK_HOSTS.includes(host.toLowerCase());
}

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

function isOrigin(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const url = new URL(text);
  return /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

function isIssuer(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'https:' || (protocol === 'http:' && LOOPBACK_HOSTS.includes(hostname));
}

function isSender(text: string): boolean {
  const [sender, ...others] = parseAddresses(text, { flatten: true });
  const isOneAddress = others.length === 0 && /^[^\s@"]+@[^\s@"']+$/.test(sender?.address ?? '');
  const hasOpenQuote = text.replaceAll('\\"', '').split('"').length % 2 === 0;
  return isOneAddress && !hasOpenQuote && !/[\r\n]/.test(text);
}

function isProxyList(addresses: string[]): boolean {
  try {
    proxyAddr.compile(addresses);
    return true;
  } catch {
    return false;
  }
}

const settings = z.object({
  PORT: wholeNumber(0, 65_535).default(4000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: z
    .string()
    .refine(isOrigin, 'must be an http(s) address with no path, such as https://play.example.org')
    .transform((url) => new URL(url).origin)
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host/database')
    .optional(),
  DATA_DIR: z
    .string()
    // Nothing expands these, so they would name a new folder and start a new, empty site.
    .refine(
      (folder) => !/^~|\$[{A-Z]|%\w+%/.test(folder),
      'must be written out, with no ~ or variable',
    )
    .refine((folder) => !/\s#(\s|$)/.test(folder), 'must not be followed by a # comment')
    .default('./data'),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must look like smtps://user:password@host:465' })
    .optional(),
  MAIL_FROM: z
    .string()
    .refine(isSender, 'must be an address, such as Cotton Tree <play@example.org>')
    .optional(),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  OIDC_ISSUER: z
    .string()
    .refine(isIssuer, 'must be an https address, or an http one on loopback')
    .default('https://accounts.google.com'),
  DISCORD_STAND_IN: z
    .string()
    .refine(
      (url) => isOrigin(url) && LOOPBACK_HOSTS.includes(new URL(url).hostname),
      'must be an address on loopback, such as http://127.0.0.1:9000',
    )
    .optional(),
  TRUST_PROXY: z
    .string()
    .transform((list) => (list === 'none' ? [] : list.split(',').map((address) => address.trim())))
    .refine(isProxyList, 'must list addresses or ranges, such as 127.0.0.1,10.0.0.0/8, or be none')
    .default(['loopback']),
  MIN_PASSWORD_LENGTH: wholeNumber(MIN_PASSWORD_LENGTH, MAX_LENGTH.password).default(
    MIN_PASSWORD_LENGTH,
  ),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  LOG_FORMAT: z.enum(LOG_FORMATS, `must be one of ${LOG_FORMATS.join(', ')}`).optional(),
  METRICS_PORT: wholeNumber(0, 65_535).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
});

/** `docker run --env-file` and Windows's `set` keep the quotes that a shell would remove. */
function hasQuotes(name: string, value: string): boolean {
  const opens = /^["'`“”„‘’]/.test(value);
  const closes = /["'`“”‘’](\s+#.*)?$/.test(value);
  // A sender may begin with a quoted name, as in "Cotton Tree" <play@example.org>.
  return name === 'MAIL_FROM' ? closes : opens || value.endsWith('"');
}

function givenSettings(env: NodeJS.ProcessEnv): Record<string, string> {
  const given: Record<string, string> = {};
  const problems: string[] = [];
  for (const name of Object.keys(settings.shape)) {
    const value = env[name]?.trim();
    // Compose files and shells often pass an unset variable as an empty one.
    if (!value) continue;
    if (hasQuotes(name, value))
      problems.push(`${name} must be given without the quotes around it.`);
    given[name] = value;
  }
  if (problems.length > 0) throw new OperatorError(problems.join('\n'));
  return given;
}

export function loadConfig(env: NodeJS.ProcessEnv): Config {
  const parsed = settings.safeParse(givenSettings(env));
  if (!parsed.success) {
    const problems = parsed.error.issues.map((issue) => `${issue.path.join()} ${issue.message}.`);
    throw new OperatorError([...new Set(problems)].join('\n'));
  }
  const values = parsed.data;
  return {
    port: values.PORT,
    host: values.HOST,
    publicUrl: values.PUBLIC_URL,
    databaseUrl: values.DATABASE_URL,
    dataDir: path.resolve(values.DATA_DIR),
    smtpUrl: values.SMTP_URL,
    mailFrom: values.MAIL_FROM,
    google: googleSettings(values),
    discordStandIn: values.DISCORD_STAND_IN,
    trustedProxies: values.TRUST_PROXY,
    minPasswordLength: values.MIN_PASSWORD_LENGTH,
    logLevel: values.LOG_LEVEL,
    logFormat: values.LOG_FORMAT,
    metrics:
      values.METRICS_PORT === undefined
        ? undefined
        : { host: values.METRICS_HOST, port: values.METRICS_PORT },
  };
}

function googleSettings(values: z.output<typeof settings>): GoogleSettings | undefined {
  const { GOOGLE_CLIENT_ID: clientId, GOOGLE_CLIENT_SECRET: clientSecret } = values;
  if (clientId && clientSecret) return { issuer: values.OIDC_ISSUER, clientId, clientSecret };
  if (!clientId && !clientSecret) return undefined;
  throw new OperatorError('GOOGLE_CLIENT_ID must be set together with GOOGLE_CLIENT_SECRET.');
}

/** Throws if mail would go to a remote server with links that point to localhost. */
export function assertMailedLinksWork({ smtpUrl, publicUrl }: Config): void {
  if (!smtpUrl || publicUrl || isLoopback(new URL(smtpUrl).hostname)) return;
  throw new OperatorError(
    'PUBLIC_URL must be set to the address that people use, such as https://play.example.org, ' +
      'or the links that SMTP_URL mails would lead to localhost.',
  );
}

/** The address that links are built on. It never comes from a request's Host header. */
export function siteUrl(config: Config): string {
  return config.publicUrl ?? `http://localhost:${config.port}`;
}

export function isHttps(config: Config): boolean {
  return siteUrl(config).startsWith('https:');
}
