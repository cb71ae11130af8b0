import { Client, type ClientConfig } from 'pg';
import { isLoopback } from '../config';

/** node-postgres treats these modes as verify-full, but prints a long warning about them. */
const CHECKED_MODE = /([?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/;

/** node-postgres would read the string "false" as true. */
const TLS_OFF = /([?&])ssl=false(?=&|$)/;

const UNTRUSTED_CERTIFICATE = /CERT|UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER/;

/** Builds the connection settings. A remote server needs TLS unless the URL says otherwise. */
export function connectionSettings(url: string): ClientConfig {
  let connectionString = url.replace(TLS_OFF, '$1ssl=0');
  if (!url.includes('uselibpqcompat=true')) {
    connectionString = connectionString.replace(CHECKED_MODE, '$1verify-full');
  }
  // This client never connects. It only resolves the host, which may come from ?host= or PGHOST.
  const { host } = new Client({ connectionString });
  const isLocal = host.startsWith('/') || isLoopback(host);
  // Whatever the URL says about TLS overrides `ssl`.
  return isLocal ? { connectionString } : { connectionString, ssl: true };
}

/** Names the database and its server for a message, leaving out the user and password. */
export function describeServer(url: string): string {
  const { database, host, port } = new Client(connectionSettings(url));
  return `the PostgreSQL database ${database} on ${host}, port ${port}`;
}

/** Explains why a connection failed, and adds a remedy where the error does not suggest one. */
export function explainConnectionFailure({ code = '', message }: NodeJS.ErrnoException): string {
  if (message === 'The server does not support SSL connections') {
    return (
      'the server does not offer TLS; turn it on there, ' +
      'or add ?sslmode=disable to the URL if the network between is private'
    );
  }
  if (UNTRUSTED_CERTIFICATE.test(code)) {
    return (
      `its certificate is not trusted (${code}); add ?sslrootcert=FILE to the URL with its ` +
      "authority's certificate, or ?sslmode=no-verify to encrypt without checking"
    );
  }
  if (code === 'ERR_INVALID_URL' || message === 'URI malformed') {
    return 'it is not a valid URL; percent-encode any # / ? or % in the password';
  }
  return message || code;
}
