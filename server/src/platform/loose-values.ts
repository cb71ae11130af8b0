// These schemas read values that someone may have typed into a file by hand. They accept any
// spelling that has one clear meaning, and treat a missing or null value as the default.
import { z } from 'zod';
import type { MessageKey, MessageParams } from '../../../rules/error-messages';
import { parseWholeNumber } from '../../../rules/whole-numbers';
import { between, line, listOf, notBlank, paragraphs, withMessage } from './validation';

function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === 'string' && !value.trim());
}

/** Normalizes line endings and accents, so that two spellings of one text compare as equal. */
function toNormalText(value: unknown): unknown {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? value.replace(/\r\n?/g, '\n').normalize() : (value ?? '');
}

export function looseLine(max: number): z.ZodType<string> {
  return z.preprocess(toNormalText, line(max));
}

export function looseParagraphs(max: number): z.ZodType<string> {
  return z.preprocess(toNormalText, paragraphs(max));
}

export function requiredLine(max: number, messageKey?: MessageKey): z.ZodType<string> {
  return z.preprocess(toNormalText, notBlank(line(max), messageKey));
}

export function requiredParagraphs(max: number): z.ZodType<string> {
  return z.preprocess(toNormalText, notBlank(paragraphs(max)));
}

export function orDefault<Value>(schema: z.ZodType<Value>, fallback: Value): z.ZodType<Value> {
  return z.preprocess((value) => (isBlank(value) ? fallback : value), schema);
}

export function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> {
  return orDefault(schema.nullable(), null);
}

export function looseList<Item>(item: z.ZodType<Item>, max: number): z.ZodType<Item[]> {
  return orDefault(listOf(item, max), []);
}

export function wholeNumber(range: { min: number; max: number }): z.ZodType<number> {
  const read = (value: unknown): unknown =>
    typeof value === 'string' ? (parseWholeNumber(value) ?? value) : value;
  return z.preprocess(
    read,
    z.custom<number>(Number.isInteger, withMessage('wholeNumber')).pipe(between(range)),
  );
}

/** `true` and `false` may also be written as text. */
export const yesOrNo: z.ZodType<boolean> = z.preprocess((value) => {
  const word = typeof value === 'string' ? value.trim().toLowerCase() : null;
  return word === 'true' || word === 'false' ? word === 'true' : value;
}, z.boolean());

/** `MAIN_ACTION` may also be written `Main Action`. */
export function oneOf<Choice extends string>(choices: readonly Choice[]): z.ZodType<Choice> {
  const lettersOf = (text: string): string => text.replace(/[\s_-]/g, '').toLowerCase();
  const read = (value: unknown): unknown =>
    choices.find((choice) => typeof value === 'string' && lettersOf(choice) === lettersOf(value)) ??
    value;
  return z.preprocess(read, z.enum(choices));
}

/**
 * Reads a notation, such as dice or money. `parse` must return null for text that it cannot read.
 */
export function notation<Value>(
  parse: (text: string) => Value | null,
  messageKey: MessageKey,
  params?: MessageParams,
): z.ZodType<Value> {
  // A fraction is refused first, because 2.125 turned into text would be read as 2,125.
  const isNoFraction = (value: unknown): boolean => typeof value !== 'number' || value % 1 === 0;
  return z
    .unknown()
    .refine(isNoFraction, withMessage(messageKey, params))
    .pipe(looseLine(200))
    .transform(parse)
    .refine((value) => value !== null, withMessage(messageKey, params));
}
