import type { EntityManager } from 'typeorm';
import type { MessageKey } from '../../../rules/error-messages';
import { Refusal } from './refusal';

interface Terms {
  max: number;
  /** Its message is given `max`. */
  messageKey: MessageKey;
  /** Selects how much the user `$1` has, as `used`, in the same unit as `max`. */
  usage: string;
}

/** A limit on how much of something one account can store. */
export class StorageLimit {
  constructor(private readonly terms: Terms) {}

  /**
   * Refuses, and so rolls back, if what the transaction has just written leaves the user over the
   * limit. Of two transactions that race, the second waits here and then counts the first's rows.
   */
  async assertKept(transaction: EntityManager, userId: string): Promise<void> {
    const { max, messageKey, usage } = this.terms;
    await transaction.query('SELECT pg_advisory_xact_lock(hashtext($1), hashtext($2))', [
      messageKey,
      userId,
    ]);
    const [{ used }] = await transaction.query<[{ used: unknown }]>(usage, [userId]);
    if (Number(used) > max) throw new Refusal({ code: 'INVALID', messageKey, params: { max } });
  }
}
