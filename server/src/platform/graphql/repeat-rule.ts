import type { SignedInContext } from '../context';

/** How to rebuild one type of payload for a request that repeats an Idempotency-Key. */
export interface RepeatRule {
  /** The payload's property that holds the use case's result, if it has one. */
  property?: string;
  /** Returns the part of that result to store, as JSON. */
  keep(result: unknown): unknown;
  /**
   * Rebuilds the payload's properties from what was stored, with only what the caller may see now.
   */
  recall(context: SignedInContext, kept: unknown): Promise<object> | object;
}

/**
 * Rules by payload type name. A repeat with no rule is refused, which suits payloads with secrets.
 */
export type RepeatRules = Partial<Record<string, RepeatRule>>;

export const NO_RESULT: RepeatRule = { keep: () => null, recall: () => ({}) };

/** Stores the result itself. Use it only if anyone who may run the mutation may see the result. */
export function replayStoredValue(property: string): RepeatRule {
  return {
    property,
    keep: (result) => result,
    recall: (_context, kept) => ({ [property]: kept }),
  };
}

/** Stores only the record's id and loads it again. `find` must apply the record's access rules. */
export function replayById(
  property: string,
  find: (context: SignedInContext, id: string) => Promise<object | null>,
): RepeatRule {
  return {
    property,
    keep: (result) => (result as { id?: string } | null | undefined)?.id,
    recall: async (context, id) => ({
      [property]: typeof id === 'string' ? await find(context, id) : null,
    }),
  };
}
