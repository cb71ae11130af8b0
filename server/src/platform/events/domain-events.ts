import type { EntityManager } from 'typeorm';

type Handler<Payload> = (transaction: EntityManager, payload: Payload) => Promise<void>;

/** Something that a feature announces to the features above it, which it may not import. */
export class DomainEvent<Payload> {
  /** Only carries the type. */
  declare readonly payload: Payload;

  constructor(readonly name: string) {}
}

/** Handlers run in order inside the emitter's transaction, so all of it commits or none does. */
export class DomainEvents {
  private readonly handlers = new Map<string, Handler<never>[]>();

  on<Payload>(event: DomainEvent<Payload>, handler: Handler<Payload>): void {
    this.handlers.set(event.name, [...(this.handlers.get(event.name) ?? []), handler]);
  }

  async emit<Payload>(
    transaction: EntityManager,
    event: DomainEvent<Payload>,
    payload: Payload,
  ): Promise<void> {
    const handlers = (this.handlers.get(event.name) ?? []) as Handler<Payload>[];
    for (const handler of handlers) await handler(transaction, payload);
  }
}
