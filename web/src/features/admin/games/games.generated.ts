/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** Narrows a list of sessions. Every condition given must hold. */
export type GameSessionFilter = {
  /** Only this campaign's. */
  campaignId?: string | number | null | undefined;
  /** Planned to end after this. */
  endsAfter?: string | null | undefined;
  /** Only those that this user runs. */
  gameMasterId?: string | number | null | undefined;
  /** Only this kind of game. */
  gameType?: GameType | null | undefined;
  /** Whether it is unfinished and not full. */
  hasFreeSeats?: boolean | null | undefined;
  /** Whether it is completed or cancelled. */
  isFinished?: boolean | null | undefined;
  /** Only public, or only private. */
  isPublic?: boolean | null | undefined;
  /** Only those in which this user has a seat. */
  playerId?: string | number | null | undefined;
  /** Words, each in the title, description, location or game master's name. Case and accents are ignored. */
  search?: string | null | undefined;
  /** Starting before this. */
  startsBefore?: string | null | undefined;
  /** Starting at or after this. */
  startsFrom?: string | null | undefined;
  /** Only this status. */
  status?: GameSessionStatus | null | undefined;
  /** Any one of these statuses. */
  statuses?: Array<GameSessionStatus> | null | undefined;
  /** Whether it is unfinished, and the caller is invited to it, waiting for a seat, or asked to run it. */
  viewerIsInvitedOrWaiting?: boolean | null | undefined;
  /** Whether the caller runs it or has a seat. */
  viewerIsMember?: boolean | null | undefined;
};

/** How far along a session is. */
export type GameSessionStatus =
  /** Being played. It can only be completed or cancelled from here. */
  | 'ACTIVE'
  /** Called off. The status and roster are final, unless an admin reopens it. */
  | 'CANCELLED'
  /** Played. The status and roster are final. */
  | 'COMPLETED'
  /** Going ahead. */
  | 'CONFIRMED'
  /** Proposed, and may still move. */
  | 'PENDING'
  /** Has a date. Every session starts here. */
  | 'SCHEDULED';

/** What kind of game a session is. */
export type GameType =
  /** A whole story in one sitting. */
  | 'ONE_SHOT'
  /** A convention game, festival or other occasion. */
  | 'SPECIAL_EVENT'
  /** Part of an ongoing story. */
  | 'STANDARD_CAMPAIGN'
  /** Teaches the game. */
  | 'TUTORIAL';

export type ManagedGameFragment = { id: string, title: string, description: string, status: GameSessionStatus, isPublic: boolean, maxPlayers: number, scheduledAt: string, createdAt: string, gameMaster: { id: string, displayName: string } | null, seats: Array<{ id: string }> };

export type ManagedGamesQueryVariables = Exact<{
  filter?: GameSessionFilter | null | undefined;
  after?: string | null | undefined;
  countUpTo?: number | null | undefined;
}>;


export type ManagedGamesQuery = { gameSessions: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, title: string, description: string, status: GameSessionStatus, isPublic: boolean, maxPlayers: number, scheduledAt: string, createdAt: string, gameMaster: { id: string, displayName: string } | null, seats: Array<{ id: string }> }> } | null };

export const ManagedGameFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ManagedGame"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameSession"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"title"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"isPublic"}},{"kind":"Field","name":{"kind":"Name","value":"maxPlayers"}},{"kind":"Field","name":{"kind":"Name","value":"scheduledAt"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"gameMaster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"displayName"}}]}},{"kind":"Field","name":{"kind":"Name","value":"seats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<ManagedGameFragment, unknown>;
export const ManagedGamesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ManagedGames"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"GameSessionFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"countUpTo"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"gameSessions"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"order"},"value":{"kind":"EnumValue","value":"NEWEST_FIRST"}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"24"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"upTo"},"value":{"kind":"Variable","name":{"kind":"Name","value":"countUpTo"}}}]},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ManagedGame"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ManagedGame"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameSession"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"title"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"isPublic"}},{"kind":"Field","name":{"kind":"Name","value":"maxPlayers"}},{"kind":"Field","name":{"kind":"Name","value":"scheduledAt"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"gameMaster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"displayName"}}]}},{"kind":"Field","name":{"kind":"Name","value":"seats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<ManagedGamesQuery, ManagedGamesQueryVariables>;
export function useManagedGamesQuery(options?: Omit<Apollo.useQuery.Options<ManagedGamesQuery, ManagedGamesQueryVariables>, 'returnPartialData'>) {
  return Apollo.useQuery(ManagedGamesDocument, options);
}