import { z } from 'zod';
import type { MessageKey, MessageParams } from '../../../rules/error-messages';
import { lengthOf } from '../../../rules/limits';
import { Refusal, type Problem } from './refusal';
import { shorten } from './shorten';

/** A file can be wrong in a million places, and nobody reads past the first screenful. */
export const MAX_PROBLEMS = 50;

/** A problem's field can quote a key or a name from the input, which can be of any length. */
export const MAX_FIELD_LENGTH = 300;

interface ProblemMessage {
  messageKey: MessageKey;
  params?: MessageParams;
}

/** Returns the options for Zod's `refine` that set the message for a failed check. */
export function withMessage(
  messageKey: MessageKey,
  params?: MessageParams,
): { params: ProblemMessage; abort: true } {
  return { params: { messageKey, params }, abort: true };
}

/**
 * Makes each input field that the schema lacks a type error that names the field. An input with
 * arbitrary keys, such as a parsed file or query string, is not checked.
 */
type OnlyFieldsOf<Schema extends z.ZodType, Input> = string extends keyof Input
  ? unknown
  : {
      [Field in Exclude<keyof Input, keyof z.input<Schema> | keyof z.output<Schema>>]: {
        isNotInTheSchema: Field;
      };
    };

/**
 * Parses input with a schema, or throws a refusal with one problem for each bad field. A field that
 * the schema lacks is a type error, so that none is silently dropped: handle it separately.
 */
export function parseInput<Schema extends z.ZodType, Input>(
  schema: Schema,
  input: Input & OnlyFieldsOf<Schema, Input>,
): z.output<Schema> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return parsed.data;
  throw new Refusal(...parsed.error.issues.slice(0, MAX_PROBLEMS).map(toProblem));
}

function toProblem(issue: z.core.$ZodIssue): Problem {
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
  return {
    code: 'INVALID',
    field: shorten(path.join('.'), MAX_FIELD_LENGTH),
    ...messageFor(issue),
  };
}

function messageFor(issue: z.core.$ZodIssue): ProblemMessage {
  if (issue.code === 'custom') return issue.params as ProblemMessage;
  if (issue.code === 'unrecognized_keys') return { messageKey: 'unknownField' };
  if (issue.input === null || issue.input === undefined) return { messageKey: 'required' };
  if (issue.code !== 'invalid_value') return { messageKey: 'invalid' };
  return { messageKey: 'notOneOf', params: { choices: issue.values.join(', ') } };
}

const CONTROL_CHARACTER = /\p{Cc}/u;
const CONTROL_CHARACTER_BESIDES_LAYOUT = /[^\P{Cc}\n\r\t]/u;
const VISIBLE_CHARACTER = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

/** A code point is one or two UTF-16 units, so only a text near the limit has to be counted. */
function fits(value: string, max: number): boolean {
  return value.length <= max || (value.length <= 2 * max && lengthOf(value) <= max);
}

function text(max: number, forbidden: RegExp): z.ZodString {
  return z
    .string()
    .trim()
    .refine((value) => fits(value, max), withMessage('tooLong', { max }))
    .refine(
      (value) => value.isWellFormed() && !forbidden.test(value),
      withMessage('unsupportedCharacters'),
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
  return schema.refine((value) => VISIBLE_CHARACTER.test(value), withMessage(messageKey));
}

export function webAddress<Schema extends z.ZodType<string>>(schema: Schema): Schema {
  return schema.refine(
    (value) => /^https?:\/\/\S+$/i.test(value) && URL.canParse(value),
    withMessage('webAddressInvalid'),
  );
}

/** Text that can be cleared, by null or by leaving it blank. */
export function orNull(schema: z.ZodString): z.ZodType<string | null> {
  return schema.nullable().transform((value) => value || null);
}

export function between({ min, max }: { min: number; max: number }): z.ZodNumber {
  return z
    .number()
    .refine((value) => value >= min && value <= max, withMessage('outOfRange', { min, max }));
}

export function listOf<Item>(item: z.ZodType<Item>, max: number): z.ZodType<Item[]> {
  // The length is checked first, so that a huge list is refused without validating its items.
  return z
    .array(z.unknown())
    .refine((items) => items.length <= max, withMessage('tooMany', { max }))
    .pipe(z.array(item));
}

/** Refuses an edit of an older version. An edit with no `expectedVersion` is always accepted. */
export function assertVersion(
  version: number,
  expectedVersion: number | null | undefined,
  messageKey: MessageKey = 'recordChanged',
): void {
  if ((expectedVersion ?? version) === version) return;
  throw new Refusal({ code: 'CONFLICT', field: 'expectedVersion', messageKey });
}

/** Applies an update to the stored values. A field that is undefined keeps its stored value. */
export function overlay<Stored extends object, Update extends object>(
  stored: Stored,
  update: Update,
): Stored & Omit<Update, keyof Stored> {
  const given = Object.entries(update).filter(([, value]) => value !== undefined);
  return { ...stored, ...(Object.fromEntries(given) as Update) };
}
