/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** A part in a campaign. */
export type CampaignRole =
  /** Runs it with the host, and sees its secrets. */
  | 'CO_HOST'
  /** Runs it, names its co-hosts, and can end it. */
  | 'HOST'
  /** Plays in it. */
  | 'MEMBER';

export type OwnCampaignsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type OwnCampaignsQuery = { campaigns: { nodes: Array<{ id: string, name: string, isEnded: boolean, viewerRole: CampaignRole | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };


export const OwnCampaignsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"OwnCampaigns"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"campaigns"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"12"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"isEnded"}},{"kind":"Field","name":{"kind":"Name","value":"viewerRole"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}}]} as unknown as DocumentNode<OwnCampaignsQuery, OwnCampaignsQueryVariables>;
export function useOwnCampaignsQuery(options?: Omit<Apollo.useQuery.Options<OwnCampaignsQuery, OwnCampaignsQueryVariables>, 'returnPartialData'>) {
  return Apollo.useQuery(OwnCampaignsDocument, options);
}