import { z } from 'zod';
import { lengthOf, MAX_LENGTH } from '../../../../rules/limits';
import type { Config } from '../../platform/config';
import { invalid } from '../../platform/refusal';
import { line, saying } from '../../platform/validation';
import { isCommonPassword } from './common-passwords';

const ADDRESS =
  /^[\p{L}\p{M}\p{N}.!#$%&'*+/=?^_`{|}~-]+@([\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]+$/u;

export const emailAddress = line(MAX_LENGTH.email).refine(
  (email) => ADDRESS.test(email),
  saying('emailInvalid'),
);

export function normalizeEmail(email: string): string {
  return email.trim().normalize('NFC').toLowerCase();
}

export const normalizedEmail = emailAddress.transform(normalizeEmail);

export function localPart(email: string): string {
  return email.slice(0, email.indexOf('@'));
}

export const anyPassword = z
  .string()
  .refine(
    (password) => lengthOf(password) <= MAX_LENGTH.password,
    saying('tooLong', { max: MAX_LENGTH.password }),
  );

export function newPassword({ minPasswordLength: min }: Config): z.ZodString {
  return anyPassword
    .refine((password) => lengthOf(password) >= min, saying('passwordTooShort', { min }))
    .refine((password) => !isCommonPassword(password), saying('passwordCommon'));
}

export function assertIsNotAddress(password: string, email: string): void {
  if (normalizeEmail(password) === normalizeEmail(email))
    throw invalid('password', 'passwordIsAddress');
}
