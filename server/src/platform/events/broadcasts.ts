import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { EntityManager } from 'typeorm';
import type { Logger } from '../logger';

export const BROADCAST_CHANNEL = 'cotton_tree';

const GAP = Symbol('gap');
const OUTAGE = Symbol('outage');

/**
 * A kind of message that is sent to every process. Send only ids, because a NOTIFY payload must be
 * under 8,000 bytes.
 */
export class Topic<Message> {
  constructor(readonly name: string) {}

  /** PostgreSQL delivers the message when the transaction commits, and never if it rolls back. */
  publish(transaction: EntityManager, message: Message): Promise<void> {
    return this.publishAll(transaction, [message]);
  }

  /** The nonce stops PostgreSQL from merging equal messages within one transaction. */
  payloadOf(message: Message): string {
    return JSON.stringify({ topic: this.name, message, nonce: randomUUID() });
  }

  async publishAll(transaction: EntityManager, messages: Message[]): Promise<void> {
    const payloads = messages.map((message) => this.payloadOf(message));
    await transaction.query('SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload', [
      BROADCAST_CHANNEL,
      payloads,
    ]);
  }
}

/** Receives every topic's messages in this process, from the database's LISTEN connection. */
export class Broadcasts {
  /** True from the start of an outage until the LISTEN connection is back. */
  isDown = false;
  private readonly emitter = new EventEmitter();

  constructor(private readonly logger: Logger) {}

  on<Message>(topic: Topic<Message>, listener: (message: Message) => void): void {
    this.emitter.on(topic.name, listener);
  }

  /** Registers a listener for when messages may have been missed, so that it can reload. */
  onGap(listener: () => void): void {
    this.emitter.on(GAP, listener);
  }

  /** Registers a listener for when the LISTEN connection has been down for several seconds. */
  onOutage(listener: () => void): void {
    this.emitter.on(OUTAGE, listener);
  }

  receive(payload: string): void {
    try {
      const { topic, message } = JSON.parse(payload) as { topic: string; message: unknown };
      this.emitter.emit(topic, message);
    } catch (err) {
      this.logger.error({ err }, 'Could not handle a database notification');
    }
  }

  reportGap(): void {
    this.isDown = false;
    this.emitter.emit(GAP);
  }

  reportOutage(): void {
    this.isDown = true;
    this.emitter.emit(OUTAGE);
  }
}
