/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type FeaturedClassFieldsFragment = { classes: Array<{ id: string, name: string, baseHp: number, baseDefence: number, classSkill: { id: string, name: string } | null }> };

export type FeaturedClassesQueryVariables = Exact<{ [key: string]: never; }>;


export type FeaturedClassesQuery = { classes: Array<{ id: string, name: string, baseHp: number, baseDefence: number, classSkill: { id: string, name: string } | null }> };

export const FeaturedClassFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"FeaturedClassFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Query"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"classes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"baseHp"}},{"kind":"Field","name":{"kind":"Name","value":"baseDefence"}},{"kind":"Field","name":{"kind":"Name","value":"classSkill"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]} as unknown as DocumentNode<FeaturedClassFieldsFragment, unknown>;
export const FeaturedClassesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"FeaturedClasses"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"FeaturedClassFields"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"FeaturedClassFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Query"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"classes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"baseHp"}},{"kind":"Field","name":{"kind":"Name","value":"baseDefence"}},{"kind":"Field","name":{"kind":"Name","value":"classSkill"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]} as unknown as DocumentNode<FeaturedClassesQuery, FeaturedClassesQueryVariables>;
export function useFeaturedClassesQuery(options?: Omit<Apollo.useQuery.Options<FeaturedClassesQuery, FeaturedClassesQueryVariables>, 'returnPartialData'>) {
  return Apollo.useQuery(FeaturedClassesDocument, options);
}