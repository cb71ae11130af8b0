/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type CompanionsQueryVariables = Exact<{ [key: string]: never; }>;


export type CompanionsQuery = { companions: Array<{ id: string, displayName: string }> | null };


export const CompanionsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Companions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"companions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"displayName"}}]}}]}}]} as unknown as DocumentNode<CompanionsQuery, CompanionsQueryVariables>;
export function useCompanionsQuery(options?: Omit<Apollo.useQuery.Options<CompanionsQuery, CompanionsQueryVariables>, 'returnPartialData'>) {
  return Apollo.useQuery(CompanionsDocument, options);
}