import { isEmailValid } from '@hapi/address';
import { z } from 'zod';
import { lengthOf, MAX_LENGTH } from '../../../../rules/limits';
import type { Config } from '../../platform/config';
import { addressIn, canonicalEmail } from '../../platform/mail/addresses';
import { invalid } from '../../platform/refusal';
import { line, withMessage } from '../../platform/validation';
import { isCommonPassword } from './common-passwords';

/** An address that still held an invisible character would look like someone else's. */
const SPACE_OR_INVISIBLE = /[\s\p{Cf}]/u;

function looksLikeAddress(text: string): boolean {
  const [, domain = ''] = text.split('@');
  return domain.includes('.') && !SPACE_OR_INVISIBLE.test(text);
}

/** A pasted address may come with a name, so the text can be longer than the address. */
const addressLikeText = line(MAX_LENGTH.phrase)
  .transform(addressIn)
  .pipe(line(MAX_LENGTH.email))
  .refine(looksLikeAddress, withMessage('emailInvalid'));

/** An address must pass this check before it is stored. Letters of any script are allowed. */
export const emailAddress = addressLikeText.refine(
  (email) => isEmailValid(email),
  withMessage('emailInvalid'),
);

export const normalizedEmail = emailAddress.transform(canonicalEmail);

/**
 * Use this to find an existing account. It is less strict than `emailAddress`, because an account
 * may have been made with an address that breaks the standard, such as `a..b@example.com`.
 */
export const existingEmail = addressLikeText.transform(canonicalEmail);

export function localPart(email: string): string {
  return email.slice(0, email.indexOf('@'));
}

export const anyPassword = z
  .string()
  .refine(
    (password) => lengthOf(password) <= MAX_LENGTH.password,
    withMessage('tooLong', { max: MAX_LENGTH.password }),
  );

export function newPassword({ minPasswordLength: min }: Config): z.ZodString {
  return anyPassword
    .refine((password) => lengthOf(password) >= min, withMessage('passwordTooShort', { min }))
    .refine((password) => !isCommonPassword(password), withMessage('passwordCommon'));
}

export function assertIsNotAddress(password: string, email: string): void {
  if (canonicalEmail(password) === canonicalEmail(email))
    throw invalid('password', 'passwordIsAddress');
}
