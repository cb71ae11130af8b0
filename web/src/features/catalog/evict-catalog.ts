import type { ApolloClient } from '@apollo/client';

/** Makes the rest of the site fetch the game data again. */
export function evictCatalog({ cache }: ApolloClient): void {
  for (const fieldName of ['classes', 'backgrounds', 'skills']) cache.evict({ fieldName });
}
