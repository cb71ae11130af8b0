import type { GraphQLFormattedError } from 'graphql';
import { onlyField, type Json } from './json';
import { Watcher } from './watcher';

export type Variables = Record<string, unknown>;

export interface Answer {
  status: number;
  headers: Headers;
  data?: Json;
  errors?: GraphQLFormattedError[];
}

/** A test client that calls the API over HTTP and keeps the sign-in cookie. */
export class ApiClient {
  cookie = '';

  constructor(
    public url: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  async send(query: string, variables?: Variables): Promise<Answer> {
    const response = await fetch(`${this.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie: this.cookie, ...this.headers },
      body: JSON.stringify({ query, variables }),
    });
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    const body = JSON.parse(await response.text()) as object;
    return { status: response.status, headers: response.headers, ...body };
  }

  /** Returns the value of the operation's only root field. Throws on a top-level error. */
  async ask(query: string, variables?: Variables): Promise<Json> {
    return onlyField(await this.send(query, variables));
  }

  download(path: string): Promise<Response> {
    return fetch(this.url + path, { headers: { cookie: this.cookie, ...this.headers } });
  }

  watch(query: string, variables?: Variables): Watcher {
    return new Watcher(this.url, { cookie: this.cookie, ...this.headers }, { query, variables });
  }
}
