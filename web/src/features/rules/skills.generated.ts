/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** One of the three core scores. */
export type Stat =
  /** Physical. */
  | 'BODY'
  /** Mental. */
  | 'MIND'
  /** Spiritual. */
  | 'SOUL';

export type SkillsByStatQueryVariables = Exact<{ [key: string]: never; }>;


export type SkillsByStatQuery = { skills: Array<{ id: string, name: string, stat: Stat, description: string }> };


export const SkillsByStatDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"SkillsByStat"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"skills"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"description"}}]}}]}}]} as unknown as DocumentNode<SkillsByStatQuery, SkillsByStatQueryVariables>;
export function useSkillsByStatQuery(options?: Omit<Apollo.useQuery.Options<SkillsByStatQuery, SkillsByStatQueryVariables>, 'returnPartialData'>) {
  return Apollo.useQuery(SkillsByStatDocument, options);
}