import type { ApolloClient } from '@apollo/client';
import { ExampleIdsDocument } from './example-ids.generated';

export interface ExampleTab {
  query: string;
  variables?: string;
}

const examples = import.meta.glob<string>('./examples/*.gql', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export type ExampleIds = Record<string, string>;

/** Finds real ids that the viewer can see, by the names of the examples' variables. */
export async function loadExampleIds(client: ApolloClient): Promise<ExampleIds> {
  // The query is refused for a visitor, whose examples get empty ids.
  const { data } = await client.query({
    query: ExampleIdsDocument,
    errorPolicy: 'ignore',
  });
  return {
    characterId: data?.characters?.nodes[0]?.id ?? '',
    campaignId: data?.campaigns?.nodes[0]?.id ?? '',
    sessionId: data?.visible?.nodes[0]?.id ?? '',
    openSessionId: data?.open?.nodes[0]?.id ?? '',
  };
}

export function exampleTabsWith(ids: ExampleIds): ExampleTab[] {
  return Object.values(examples).map((query) => {
    const used = Object.entries(ids).filter(([name]) => query.includes(`$${name}`));
    if (used.length === 0) return { query };
    return { query, variables: JSON.stringify(Object.fromEntries(used), null, 2) };
  });
}
