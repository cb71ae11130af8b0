import { z } from 'zod';
import { MAX_LENGTH } from '../../../../rules/limits';
import { orNull, paragraphs, parseInput } from '../../platform/validation';

const reasonSchema = z.object({ reason: orNull(paragraphs(MAX_LENGTH.reason)).optional() });

/** Checks the reason that someone typed, to go with a notification. A blank one is null. */
export function parseReason(reason: string | null | undefined): string | null {
  return parseInput(reasonSchema, { reason }).reason ?? null;
}
