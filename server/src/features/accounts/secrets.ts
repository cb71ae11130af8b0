import { createHash, randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

/** Argon2id, the library's default, at OWASP's minimum cost: 19 MiB, two passes, one lane. */
const ARGON2_COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Tokens are 256 random bits, so a fast hash is enough to make stolen hashes useless. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** This is slow on purpose, so call it before opening a transaction. */
export function hashPassword(password: string): Promise<string> {
  // Keyboards differ in how they compose the same accented letter.
  return hash(password.normalize('NFKC'), ARGON2_COST);
}

/** Takes as long without a hash as with one, so timing does not tell whether an account exists. */
export async function passwordMatches(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
