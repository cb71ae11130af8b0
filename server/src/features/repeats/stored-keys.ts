import type { DataSource, EntityManager } from 'typeorm';
import { IDEMPOTENCY_KEYS } from '../../../../rules/limits';
import { violates } from '../../platform/database/constraints';
import { Refusal } from '../../platform/refusal';
import type { IdempotencyKey } from './idempotency-key';
import { IdempotencyKeyEntity } from './idempotency-key.entity';

const IS_RECENT = `created_at > now() - interval '${IDEMPOTENCY_KEYS.days} days'`;
const BYTES_PER_MEGABYTE = 1_000_000;

/** What is stored about a mutation that has run. */
export interface Outcome {
  /** Enough of the use case's result to find it again. It commits together with the change. */
  result?: unknown;
  /** The response as it was sent. It is missing if the process died just after the commit. */
  answer?: unknown;
}

/** Reads and writes the `idempotency_keys` row of one mutation. */
export class StoredKey {
  constructor(
    private readonly key: IdempotencyKey,
    private readonly row: Pick<IdempotencyKeyEntity, 'position' | 'fingerprint' | 'isFromToken'>,
  ) {}

  /** Returns the outcome stored under this key. Refuses if it was for a different request. */
  async find(db: DataSource): Promise<Outcome | undefined> {
    const stored = await db.manager.findOneBy(IdempotencyKeyEntity, this.primaryKey());
    if (!stored) return undefined;
    if (stored.fingerprint !== this.row.fingerprint) {
      throw new Refusal({ code: 'CONFLICT', messageKey: 'keyReused' });
    }
    return this.key.decrypt(stored.outcome) as Outcome;
  }

  /** Refuses if the user has too many keys. Dropping one early could let a retry run twice. */
  async assertRoom(db: DataSource): Promise<void> {
    const [used] = await db.query<[{ keys: number; bytes: number }]>(
      `SELECT count(*)::float AS keys, coalesce(sum(octet_length(outcome)), 0)::float AS bytes
       FROM idempotency_keys WHERE user_id = $1 AND is_from_token = $2 AND ${IS_RECENT}`,
      [this.key.userId, this.row.isFromToken],
    );
    const { max, megabytes } = IDEMPOTENCY_KEYS;
    if (used.keys < max && used.bytes < megabytes * BYTES_PER_MEGABYTE) return;
    throw new Refusal({
      code: 'RATE_LIMITED',
      messageKey: 'tooManyKeys',
      params: IDEMPOTENCY_KEYS,
    });
  }

  /** Throws an error that `isKeyTaken` recognises if another request stored this key first. */
  async insert(manager: EntityManager, outcome: Outcome): Promise<void> {
    const { position, fingerprint, isFromToken } = this.row;
    // Select from `users`, so that nothing is inserted if the mutation deleted the account.
    await manager.query(
      `INSERT INTO idempotency_keys
         (user_id, key_hash, position, fingerprint, is_from_token, outcome)
       SELECT id, $2::text, $3::integer, $4::text, $5::boolean, $6::bytea
       FROM users WHERE id = $1 FOR KEY SHARE`,
      [
        this.key.userId,
        this.key.hash,
        position,
        fingerprint,
        isFromToken,
        await this.key.encrypt(outcome),
      ],
    );
  }

  async update(db: DataSource, outcome: Outcome): Promise<void> {
    await db.manager.update(IdempotencyKeyEntity, this.primaryKey(), {
      outcome: await this.key.encrypt(outcome),
    });
  }

  private primaryKey(): Pick<IdempotencyKeyEntity, 'userId' | 'keyHash' | 'position'> {
    return { userId: this.key.userId, keyHash: this.key.hash, position: this.row.position };
  }
}

export function isKeyTaken(error: unknown): boolean {
  return violates(error, 'idempotency_keys_pkey');
}

export async function deleteOldIdempotencyKeys(db: DataSource): Promise<void> {
  await db.query(`DELETE FROM idempotency_keys WHERE NOT (${IS_RECENT})`);
}
