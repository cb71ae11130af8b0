import type { EntityManager } from 'typeorm';
import type { MessageKey } from '../../../rules/error-messages';
import { Refusal } from './refusal';

interface LimitDefinition {
  max: number;
  /** The refusal's message, which receives `max` as a parameter. */
  messageKey: MessageKey;
  /** Selects how much the user `$1` has, as `used`, in the same unit as `max`. */
  usage: string;
}

/** A limit on how much of something one account can store. */
export class StorageLimit {
  constructor(private readonly definition: LimitDefinition) {}

  /**
   * Call this after writing. It throws a refusal, which rolls back, if the user is now over the
   * limit. If two transactions race, the second waits here and then counts the first's rows too.
   */
  async assertWithinLimit(transaction: EntityManager, userId: string): Promise<void> {
    const { max, messageKey, usage } = this.definition;
    await transaction.query('SELECT pg_advisory_xact_lock(hashtext($1), hashtext($2))', [
      messageKey,
      userId,
    ]);
    const [{ used }] = await transaction.query<[{ used: unknown }]>(usage, [userId]);
    if (Number(used) > max) throw new Refusal({ code: 'INVALID', messageKey, params: { max } });
  }
}
