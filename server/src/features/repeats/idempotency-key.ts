import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { deflate, inflateSync } from 'node:zlib';
import { writeAnswer } from '../../platform/graphql/write-answer';

const compress = promisify(deflate);

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * An Idempotency-Key that a client sent. The key is never stored, and it encrypts the stored
 * response, so neither the database nor its backups hold a readable copy.
 */
export class IdempotencyKey {
  readonly hash: string;

  constructor(
    readonly userId: string,
    private readonly text: string,
  ) {
    this.hash = this.derive('hash').toString('base64url');
  }

  fingerprint(request: string): string {
    return this.derive(`fingerprint ${request}`).toString('base64url');
  }

  async encrypt(value: object): Promise<Buffer> {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.derive('encryption'), nonce);
    const packed = await compress(await writeAnswer(value), { level: 1 });
    const body = Buffer.concat([cipher.update(packed), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), body]);
  }

  decrypt(stored: Buffer): unknown {
    const bodyStart = NONCE_BYTES + TAG_BYTES;
    const nonce = stored.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv(CIPHER, this.derive('encryption'), nonce);
    decipher.setAuthTag(stored.subarray(NONCE_BYTES, bodyStart));
    const packed = Buffer.concat([decipher.update(stored.subarray(bodyStart)), decipher.final()]);
    return JSON.parse(inflateSync(packed).toString());
  }

  private derive(purpose: string): Buffer {
    return createHmac('sha256', `${this.userId} ${this.text}`).update(purpose).digest();
  }
}
