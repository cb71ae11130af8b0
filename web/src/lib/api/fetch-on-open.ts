/** These options fetch a list afresh when it is shown, and then let `fetchMore` extend it. */
export const FETCH_ON_OPEN = {
  fetchPolicy: 'network-only',
  nextFetchPolicy: 'cache-first',
} as const;
