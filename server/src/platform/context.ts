import type { DataSource } from 'typeorm';
import type { Config } from './config';
import type { Broadcasts } from './events/broadcasts';
import type { DomainEvents, EventServices } from './events/domain-events';
import type { JobQueue } from './jobs/job-queue';
import type { Loaders } from './loaders';
import type { Logger } from './logger';
import type { Viewer } from './viewer';

/** What lives as long as the process. */
export interface Services {
  config: Config;
  logger: Logger;
  db: DataSource;
  broadcasts: Broadcasts;
  domainEvents: DomainEvents;
  jobs: JobQueue;
}

/** The browser or script at the other end. */
export interface Client {
  address: string;
  userAgent: string | undefined;
  /** Sets the sign-in cookie, or clears it when given null. */
  setSignInToken(token: string | null): void;
}

/** What lives as long as one operation. Use cases take it as their first argument. */
export interface Context extends Services {
  requestId: string;
  client: Client;
  viewer: Viewer | null;
  loaders: Loaders;
}

/** The context of a field that `@auth` opens only to signed-in users. */
export interface SignedInContext extends Context {
  viewer: Viewer;
  /** Set where only an admin could be doing this, even if the records are their own. */
  actsAsAdmin?: boolean;
}

/** Who is making a change. It is the part of a context that a job or an event handler can also give. */
export interface Actor extends EventServices {
  viewer: Pick<Viewer, 'id'>;
}
