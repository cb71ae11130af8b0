import { z } from 'zod';
import type { MessageKey, MessageParams } from '../../../rules/error-messages';
import { lengthOf, MAX_LENGTH } from '../../../rules/limits';
import { Refusal, type Problem } from './refusal';

interface Complaint {
  messageKey: MessageKey;
  params?: MessageParams;
}

/** Options for `refine` that name the message a failed check gives. */
export function saying(
  messageKey: MessageKey,
  params?: MessageParams,
): { params: Complaint; abort: true } {
  return { params: { messageKey, params }, abort: true };
}

/** Checks input against a schema, and refuses it with one problem for each bad field. */
export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new Refusal(...parsed.error.issues.map(toProblem));
}

function toProblem(issue: z.core.$ZodIssue): Problem {
  const field = issue.path.join('.');
  if (issue.code === 'custom') return { code: 'INVALID', field, ...(issue.params as Complaint) };
  // GraphQL has checked the types, so a wrong one here is a null where a value is needed.
  const isNull = issue.code === 'invalid_type' || issue.code === 'invalid_value';
  return { code: 'INVALID', field, messageKey: isNull ? 'required' : 'invalid' };
}

const CONTROL_CHARACTER = /\p{Cc}/u;
const CONTROL_CHARACTER_BESIDES_LAYOUT = /[^\P{Cc}\n\r\t]/u;
const VISIBLE_CHARACTER = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

function text(max: number, forbidden: RegExp): z.ZodString {
  return z
    .string()
    .trim()
    .refine((value) => lengthOf(value) <= max, saying('tooLong', { max }))
    .refine(
      (value) => value.isWellFormed() && !forbidden.test(value),
      saying('unsupportedCharacters'),
    );
}

/** One trimmed line, which may be empty. */
export function line(max: number): z.ZodString {
  return text(max, CONTROL_CHARACTER);
}

/** Trimmed text with line breaks, which may be empty. */
export function paragraphs(max: number): z.ZodString {
  return text(max, CONTROL_CHARACTER_BESIDES_LAYOUT);
}

export function notBlank(schema: z.ZodString, messageKey: MessageKey = 'required'): z.ZodString {
  return schema.refine((value) => VISIBLE_CHARACTER.test(value), saying(messageKey));
}

/** Text that can be cleared, by null or by leaving it blank. */
export function orNull(schema: z.ZodString): z.ZodType<string | null> {
  return schema.nullable().transform((value) => value || null);
}

export function between({ min, max }: { min: number; max: number }): z.ZodNumber {
  return z
    .number()
    .refine((value) => value >= min && value <= max, saying('outOfRange', { min, max }));
}

/** Search text, as an ILIKE pattern in which `%` and `_` are plain characters. */
export const searchPattern = line(MAX_LENGTH.search).transform((search) =>
  search ? `%${search.replace(/[\\%_]/g, '\\$&')}%` : null,
);
