import type { SignedInContext } from '../context';

/** How one type of payload is made again for a repeated request. */
export interface RepeatRule {
  /** The payload's property that holds the use case's result, if it has one. */
  property?: string;
  /** What to store of that result, as JSON. */
  keep(result: unknown): unknown;
  /** The payload's properties, with only what the caller may see now. */
  recall(context: SignedInContext, kept: unknown): Promise<object> | object;
}

/** By the name of the payload's type. A repeat of any other is refused, as one with a secret is. */
export type RepeatRules = Partial<Record<string, RepeatRule>>;

export const NO_RESULT: RepeatRule = { keep: () => null, recall: () => ({}) };

/** For a result that anyone who may run the mutation may see. */
export function keepValue(property: string): RepeatRule {
  return {
    property,
    keep: (result) => result,
    recall: (_context, kept) => ({ [property]: kept }),
  };
}

/** For a record with access rules of its own, which `find` must apply. */
export function findAgain(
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
