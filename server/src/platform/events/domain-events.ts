import type { EntityManager } from 'typeorm';
import type { JobQueue } from '../jobs/job-queue';

/** Lets a feature trigger work in the features listed after it, which it may not import. */
export class DomainEvent<Payload> {
  /** Every event that has been declared, so that one with no handler can be found. */
  static readonly all: DomainEvent<unknown>[] = [];

  /** This exists only for the type checker, and has no value at run time. */
  declare readonly payload: Payload;

  constructor(readonly name: string) {
    DomainEvent.all.push(this);
  }
}

/** What a handler needs to queue jobs, or to cause further events. */
export interface EventServices {
  jobs: JobQueue;
  domainEvents: DomainEvents;
}

type Handle<Payload> = (
  transaction: EntityManager,
  payload: Payload,
  services: EventServices,
) => Promise<void>;

export interface EventHandler {
  event: DomainEvent<unknown>;
  handle: Handle<unknown>;
}

export function eventHandler<Payload>(
  event: DomainEvent<Payload>,
  handle: Handle<Payload>,
): EventHandler {
  return { event, handle: handle as Handle<unknown> };
}

/** Handlers run in order inside the emitter's transaction, so all of it commits or none does. */
export class DomainEvents {
  constructor(
    private readonly handlers: EventHandler[],
    private readonly jobs: JobQueue,
  ) {}

  async emit<Payload>(
    transaction: EntityManager,
    event: DomainEvent<Payload>,
    payload: Payload,
  ): Promise<void> {
    const services = { jobs: this.jobs, domainEvents: this };
    for (const handler of this.handlers) {
      if (handler.event === event) await handler.handle(transaction, payload, services);
    }
  }
}
