/** A list that is fetched afresh when shown, and then grows by `fetchMore`. */
export const FRESH_LIST = { fetchPolicy: 'network-only', nextFetchPolicy: 'cache-first' } as const;
