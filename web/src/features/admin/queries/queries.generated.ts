/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** A column to order by. */
export type CharacterRowColumn =
  /** Its background. */
  | 'BACKGROUND_NAME'
  /** Its class. */
  | 'CLASS_NAME'
  /** When it was made. */
  | 'CREATED_AT'
  /** A running total. */
  | 'EXPERIENCE'
  /** The character's id. */
  | 'ID'
  /** From 1 to 10. */
  | 'LEVEL'
  /** The character's name. */
  | 'NAME'
  /** The owner's address. */
  | 'OWNER_EMAIL'
  /** The owner's display name. */
  | 'OWNER_NAME'
  /** How many sessions it has a seat in. */
  | 'SEAT_COUNT'
  /** Its subclass. */
  | 'SUBCLASS_NAME';

/** Narrows a bulk query. Every condition given must hold; a list means any one of its values. */
export type CharacterRowFilter = {
  /** Its background. */
  backgroundName?: TextFilter | null | undefined;
  /** Its class. */
  className?: TextFilter | null | undefined;
  /** When it was made. */
  createdAt?: TimeRange | null | undefined;
  /** A running total. */
  experience?: NumberRange | null | undefined;
  /** The character's id. */
  id?: Array<string | number> | null | undefined;
  /** From 1 to 10. */
  level?: NumberRange | null | undefined;
  /** The character's name. */
  name?: TextFilter | null | undefined;
  /** The owner's address. */
  ownerEmail?: TextFilter | null | undefined;
  /** The owner's display name. */
  ownerName?: TextFilter | null | undefined;
  /** Words, each of which must be in one of the main names or texts. */
  search?: string | null | undefined;
  /** How many sessions it has a seat in. */
  seatCount?: NumberRange | null | undefined;
  /** Its subclass. */
  subclassName?: TextFilter | null | undefined;
};

/** How a session rolls. */
export type DiceSystem =
  /** As many d6 as the stat; each 5 or 6 is a success. */
  | 'D6_POOL'
  /** 1d8 + skill, succeeding at 5 or more. */
  | 'D8';

/** A column to order by. */
export type GameSessionRowColumn =
  /** When it was created. */
  | 'CREATED_AT'
  /** How it rolls. */
  | 'DICE_SYSTEM'
  /** Empty for a deleted account. */
  | 'GAME_MASTER_EMAIL'
  /** Empty for a deleted account. */
  | 'GAME_MASTER_NAME'
  /** What kind of game it is. */
  | 'GAME_TYPE'
  /** The session's id. */
  | 'ID'
  /** Whether every user can see it. */
  | 'IS_PUBLIC'
  /** The start as clocks in timeZone show it. It is ordered as scheduledAt. */
  | 'LOCAL_START'
  /** Where it is played. */
  | 'LOCATION'
  /** How many seats there are. */
  | 'MAX_PLAYERS'
  /** When play starts. */
  | 'SCHEDULED_AT'
  /** How many seats are taken. */
  | 'SEATS_TAKEN'
  /** How far along it is. */
  | 'STATUS'
  /** The IANA zone that it was planned in. */
  | 'TIME_ZONE'
  /** The session's title. */
  | 'TITLE';

/** Narrows a bulk query. Every condition given must hold; a list means any one of its values. */
export type GameSessionRowFilter = {
  /** When it was created. */
  createdAt?: TimeRange | null | undefined;
  /** How it rolls. */
  diceSystem?: Array<DiceSystem> | null | undefined;
  /** Empty for a deleted account. */
  gameMasterEmail?: TextFilter | null | undefined;
  /** Empty for a deleted account. */
  gameMasterName?: TextFilter | null | undefined;
  /** What kind of game it is. */
  gameType?: Array<GameType> | null | undefined;
  /** The session's id. */
  id?: Array<string | number> | null | undefined;
  /** Whether every user can see it. */
  isPublic?: boolean | null | undefined;
  /** Where it is played. */
  location?: TextFilter | null | undefined;
  /** How many seats there are. */
  maxPlayers?: NumberRange | null | undefined;
  /** When play starts. */
  scheduledAt?: TimeRange | null | undefined;
  /** Words, each of which must be in one of the main names or texts. */
  search?: string | null | undefined;
  /** How many seats are taken. */
  seatsTaken?: NumberRange | null | undefined;
  /** How far along it is. */
  status?: Array<GameSessionStatus> | null | undefined;
  /** The IANA zone that it was planned in. */
  timeZone?: TextFilter | null | undefined;
  /** The session's title. */
  title?: TextFilter | null | undefined;
};

/** How far along a session is. */
export type GameSessionStatus =
  /** Being played. It can only be completed or cancelled from here. */
  | 'ACTIVE'
  /** Called off. The status and roster are final. */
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

/** A language that the site speaks, by its ISO 639-1 code. */
export type Language =
  /** German. */
  | 'de'
  /** English. */
  | 'en'
  /** Spanish. */
  | 'es'
  /** French. */
  | 'fr';

/** A range of whole numbers, with both ends included. */
export type NumberRange = {
  /** At most this. */
  max?: number | null | undefined;
  /** At least this. */
  min?: number | null | undefined;
};

/** Which end comes first. */
export type OrderDirection =
  /** The least, the earliest, or A. */
  | 'ASC'
  /** The greatest, the latest, or Z. */
  | 'DESC';

/** What an account may do. */
export type Role =
  /** Sees and manages everything. */
  | 'ADMIN'
  /** A user with a moderator badge. */
  | 'MOD'
  /** Plays in and runs sessions. */
  | 'USER';

/** A condition on text. Case and accents are ignored, and no character is special. */
export type TextFilter = {
  /** It has this anywhere in it. */
  contains?: string | null | undefined;
  /** It is this and no more. */
  equals?: string | null | undefined;
};

/** A span of time. */
export type TimeRange = {
  /** Before this. */
  before?: string | null | undefined;
  /** At or after this. */
  from?: string | null | undefined;
};

/** A column to order by. */
export type UserRowColumn =
  /** How many characters they have. */
  | 'CHARACTER_COUNT'
  /** When they signed up. */
  | 'CREATED_AT'
  /** The name that other players see. */
  | 'DISPLAY_NAME'
  /** The sign-in address. */
  | 'EMAIL'
  /** Whether the address is proved. */
  | 'EMAIL_VERIFIED'
  /** How many sessions they run. */
  | 'HOSTED_COUNT'
  /** The account's id. */
  | 'ID'
  /** Whether it is suspended. */
  | 'IS_SUSPENDED'
  /** The language that the user has chosen. */
  | 'LANGUAGE'
  /** Where the user lives; may be empty. */
  | 'LOCATION'
  /** What the account may do. */
  | 'ROLE'
  /** How many sessions they have a seat in. */
  | 'SEAT_COUNT';

/** Narrows a bulk query. Every condition given must hold; a list means any one of its values. */
export type UserRowFilter = {
  /** How many characters they have. */
  characterCount?: NumberRange | null | undefined;
  /** When they signed up. */
  createdAt?: TimeRange | null | undefined;
  /** The name that other players see. */
  displayName?: TextFilter | null | undefined;
  /** The sign-in address. */
  email?: TextFilter | null | undefined;
  /** Whether the address is proved. */
  emailVerified?: boolean | null | undefined;
  /** How many sessions they run. */
  hostedCount?: NumberRange | null | undefined;
  /** The account's id. */
  id?: Array<string | number> | null | undefined;
  /** Whether it is suspended. */
  isSuspended?: boolean | null | undefined;
  /** The language that the user has chosen. */
  language?: Array<Language> | null | undefined;
  /** Where the user lives; may be empty. */
  location?: TextFilter | null | undefined;
  /** What the account may do. */
  role?: Array<Role> | null | undefined;
  /** Words, each of which must be in one of the main names or texts. */
  search?: string | null | undefined;
  /** How many sessions they have a seat in. */
  seatCount?: NumberRange | null | undefined;
};

export type RowPageFragment = { hasNextPage: boolean, endCursor: string | null };

export type UserRowsQueryVariables = Exact<{
  filter?: UserRowFilter | null | undefined;
  orderBy: UserRowColumn;
  direction: OrderDirection;
  first: number;
  after?: string | null | undefined;
}>;


export type UserRowsQuery = { rows: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, displayName: string, email: string, role: Role, isSuspended: boolean, emailVerified: boolean, location: string, language: Language, characterCount: number, hostedCount: number, seatCount: number, createdAt: string }> } | null };

export type CharacterRowsQueryVariables = Exact<{
  filter?: CharacterRowFilter | null | undefined;
  orderBy: CharacterRowColumn;
  direction: OrderDirection;
  first: number;
  after?: string | null | undefined;
}>;


export type CharacterRowsQuery = { rows: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, name: string, ownerName: string, ownerEmail: string, className: string, subclassName: string, backgroundName: string, level: number, experience: number, seatCount: number, createdAt: string }> } | null };

export type GameSessionRowsQueryVariables = Exact<{
  filter?: GameSessionRowFilter | null | undefined;
  orderBy: GameSessionRowColumn;
  direction: OrderDirection;
  first: number;
  after?: string | null | undefined;
}>;


export type GameSessionRowsQuery = { rows: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, title: string, gameMasterName: string, gameMasterEmail: string, status: GameSessionStatus, isPublic: boolean, gameType: GameType, diceSystem: DiceSystem, location: string, seatsTaken: number, maxPlayers: number, scheduledAt: string, localStart: string, timeZone: string, createdAt: string }> } | null };

export const RowPageFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RowPage"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<RowPageFragment, unknown>;
export const UserRowsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"UserRows"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"UserRowFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"orderBy"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"UserRowColumn"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"direction"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"OrderDirection"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"rows"},"name":{"kind":"Name","value":"queryUsers"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"orderBy"},"value":{"kind":"Variable","name":{"kind":"Name","value":"orderBy"}}},{"kind":"Argument","name":{"kind":"Name","value":"direction"},"value":{"kind":"Variable","name":{"kind":"Name","value":"direction"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"RowPage"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"displayName"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"isSuspended"}},{"kind":"Field","name":{"kind":"Name","value":"emailVerified"}},{"kind":"Field","name":{"kind":"Name","value":"location"}},{"kind":"Field","name":{"kind":"Name","value":"language"}},{"kind":"Field","name":{"kind":"Name","value":"characterCount"}},{"kind":"Field","name":{"kind":"Name","value":"hostedCount"}},{"kind":"Field","name":{"kind":"Name","value":"seatCount"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RowPage"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<UserRowsQuery, UserRowsQueryVariables>;
export const CharacterRowsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"CharacterRows"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"CharacterRowFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"orderBy"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CharacterRowColumn"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"direction"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"OrderDirection"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"rows"},"name":{"kind":"Name","value":"queryCharacters"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"orderBy"},"value":{"kind":"Variable","name":{"kind":"Name","value":"orderBy"}}},{"kind":"Argument","name":{"kind":"Name","value":"direction"},"value":{"kind":"Variable","name":{"kind":"Name","value":"direction"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"RowPage"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"ownerName"}},{"kind":"Field","name":{"kind":"Name","value":"ownerEmail"}},{"kind":"Field","name":{"kind":"Name","value":"className"}},{"kind":"Field","name":{"kind":"Name","value":"subclassName"}},{"kind":"Field","name":{"kind":"Name","value":"backgroundName"}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"experience"}},{"kind":"Field","name":{"kind":"Name","value":"seatCount"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RowPage"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<CharacterRowsQuery, CharacterRowsQueryVariables>;
export const GameSessionRowsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"GameSessionRows"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"GameSessionRowFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"orderBy"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"GameSessionRowColumn"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"direction"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"OrderDirection"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"rows"},"name":{"kind":"Name","value":"queryGameSessions"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"orderBy"},"value":{"kind":"Variable","name":{"kind":"Name","value":"orderBy"}}},{"kind":"Argument","name":{"kind":"Name","value":"direction"},"value":{"kind":"Variable","name":{"kind":"Name","value":"direction"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"RowPage"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"title"}},{"kind":"Field","name":{"kind":"Name","value":"gameMasterName"}},{"kind":"Field","name":{"kind":"Name","value":"gameMasterEmail"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"isPublic"}},{"kind":"Field","name":{"kind":"Name","value":"gameType"}},{"kind":"Field","name":{"kind":"Name","value":"diceSystem"}},{"kind":"Field","name":{"kind":"Name","value":"location"}},{"kind":"Field","name":{"kind":"Name","value":"seatsTaken"}},{"kind":"Field","name":{"kind":"Name","value":"maxPlayers"}},{"kind":"Field","name":{"kind":"Name","value":"scheduledAt"}},{"kind":"Field","name":{"kind":"Name","value":"localStart"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RowPage"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<GameSessionRowsQuery, GameSessionRowsQueryVariables>;
export function useUserRowsQuery(options: Omit<Apollo.useQuery.Options<UserRowsQuery, UserRowsQueryVariables>, 'returnPartialData'>) {
  return Apollo.useQuery(UserRowsDocument, options);
}
export function useCharacterRowsQuery(options: Omit<Apollo.useQuery.Options<CharacterRowsQuery, CharacterRowsQueryVariables>, 'returnPartialData'>) {
  return Apollo.useQuery(CharacterRowsDocument, options);
}
export function useGameSessionRowsQuery(options: Omit<Apollo.useQuery.Options<GameSessionRowsQuery, GameSessionRowsQueryVariables>, 'returnPartialData'>) {
  return Apollo.useQuery(GameSessionRowsDocument, options);
}