import { Client, type ClientConfig } from 'pg';
import { isLoopback } from '../config';

/** node-postgres checks the certificate in these modes too, but prints a long warning about it. */
const CHECKED_MODE = /([?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/;

/** node-postgres would take the word for a yes. */
const TLS_OFF = /([?&])ssl=false(?=&|$)/;

const UNTRUSTED_CERTIFICATE = /CERT|UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER/;

/** How to reach the server. Off this machine that is by TLS, unless the URL says otherwise. */
export function connectionSettings(url: string): ClientConfig {
  let connectionString = url.replace(TLS_OFF, '$1ssl=0');
  if (!url.includes('uselibpqcompat=true')) {
    connectionString = connectionString.replace(CHECKED_MODE, '$1verify-full');
  }
  // Making a client opens nothing. It reads the host as a connection would, from ?host= or PGHOST too.
  const { host } = new Client({ connectionString });
  const isLocal = host.startsWith('/') || isLoopback(host);
  // Whatever the URL says about TLS overrides `ssl`.
  return isLocal ? { connectionString } : { connectionString, ssl: true };
}

/** The database and its server, with no user or password. */
export function describeServer(url: string): string {
  const { database, host, port } = new Client(connectionSettings(url));
  return `the PostgreSQL database ${database} on ${host}, port ${port}`;
}

/** Why a connection failed, with the remedy where the error does not make it plain. */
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
