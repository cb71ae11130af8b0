import path from 'node:path';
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
  /** An origin with no trailing slash. Unset, the site is `http://localhost:PORT`. */
  publicUrl: string | undefined;
  databaseUrl: string | undefined;
  dataDir: string;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  google: GoogleSettings | undefined;
  /** Where webhook posts go instead of to Discord, for trying them out. */
  discordStandIn: string | undefined;
  trustedProxies: string[];
  minPasswordLength: number;
  logLevel: (typeof LOG_LEVELS)[number];
  /** Unset, it is text in a terminal and JSON anywhere else. */
  logFormat: (typeof LOG_FORMATS)[number] | undefined;
  /** Where Prometheus metrics are served. Unset, nothing is measured. */
  metrics: { host: string; port: number } | undefined;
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
  DATA_DIR: z.string().default('./data'),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must look like smtps://user:password@host:465' })
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n@]+@[^\r\n@]+$/, 'must be an address, such as Cotton Tree <play@example.org>')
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
    .transform((list) => list.split(',').map((address) => address.trim()))
    .refine(isProxyList, 'must list addresses or ranges, such as 127.0.0.1,10.0.0.0/8')
    .default([]),
  MIN_PASSWORD_LENGTH: wholeNumber(MIN_PASSWORD_LENGTH, MAX_LENGTH.password).default(
    MIN_PASSWORD_LENGTH,
  ),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  LOG_FORMAT: z.enum(LOG_FORMATS, `must be one of ${LOG_FORMATS.join(', ')}`).optional(),
  METRICS_PORT: wholeNumber(0, 65_535).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
});

export function loadConfig(env: NodeJS.ProcessEnv): Config {
  // Compose files and shells often pass an unset variable as an empty one.
  const given = Object.entries(env).filter(([, value]) => value?.trim());
  const parsed = settings.safeParse(Object.fromEntries(given));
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

/** The address that links are built on. It never comes from a request's Host header. */
export function siteUrl(config: Config): string {
  return config.publicUrl ?? `http://localhost:${config.port}`;
}

export function isHttps(config: Config): boolean {
  return siteUrl(config).startsWith('https:');
}
