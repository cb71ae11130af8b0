/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** An ability that a class offers. */
export type AbilityInput = {
  /** What using it takes; a Main Action if not given. */
  action?: ActionKind | null | undefined;
  /** What to roll, against what, and what happens. */
  effect: string;
  /** Unique within its class. */
  name: string;
};

/** What using something takes. */
export type ActionKind =
  /** The turn's one Main Action. */
  | 'MAIN_ACTION'
  /** The turn's one Minor Action. */
  | 'MINOR_ACTION'
  /** Nothing: it is always in effect. */
  | 'PASSIVE'
  /** The one Reaction between turns. */
  | 'REACTION';

/** A class, or changes to one. A list that is given replaces the old list. */
export type ClassInput = {
  /** A character takes two of these. */
  abilities?: Array<AbilityInput> | null | undefined;
  /** Defence; 0 counts as 3. */
  baseDefence?: number | null | undefined;
  /** Max HP at level 1; 0 counts as 6. */
  baseHp?: number | null | undefined;
  /** What every character of the class can do. */
  classFeature?: string | null | undefined;
  /** The name of the skill that gets +1. */
  classSkill?: string | null | undefined;
  /** Who such characters are. */
  description?: string | null | undefined;
  /** The name of the class's picture, such as microphone. */
  emblem?: string | null | undefined;
  /** Deeds that earn extra experience. */
  experienceBoosts?: Array<string> | null | undefined;
  /** Titles and features, by level. */
  levelProgression?: Array<LevelStepInput> | null | undefined;
  /** Needed, and unique whatever its case and surrounding spaces. */
  name?: string | null | undefined;
  /** What a new character carries. */
  startingItems?: Array<StartingItemInput> | null | undefined;
  /** Money at level 1, in fc. */
  startingMoney?: number | null | undefined;
  /** A character takes one of these. */
  subclasses?: Array<ClassSubclassInput> | null | undefined;
};

/** One whole subclass, as part of its class. */
export type ClassSubclassInput = {
  /** A picture of such a character. */
  example?: string | null | undefined;
  /** What it lets a character do. */
  featureDescription?: string | null | undefined;
  /** The subclass that this replaces; else the one with the same name. */
  id?: string | number | null | undefined;
  /** Needed, and unique within its class. */
  name?: string | null | undefined;
  /** Any further rules or advice. */
  otherDetails?: string | null | undefined;
  /** The skill that it raises from the start, such as "+1 STUDY". */
  skillIncrease?: string | null | undefined;
  /** The stat that rises by 1 at level 5. */
  statIncrease?: Stat | null | undefined;
};

/** An item, or changes to one. */
export type ItemInput = {
  /** What using it takes. */
  action?: ActionKind | null | undefined;
  /** Its price in fc. */
  cost?: number | null | undefined;
  /** The attack in words. */
  damageCalc?: string | null | undefined;
  /** The HP that a hit takes: a number, or dice such as 1d6. */
  damageDice?: string | null | undefined;
  /** The name of the skill that an attack with it rolls. */
  damageSkill?: string | null | undefined;
  /** Such as Physical or Spiritual. */
  damageType?: string | null | undefined;
  /** What it is and does. */
  description?: string | null | undefined;
  /** The HP that a use restores: a number, or dice. */
  healAmount?: string | null | undefined;
  /** Needed, and unique. */
  name?: string | null | undefined;
  /** Any further rules. */
  otherDetails?: string | null | undefined;
  /** How far it reaches, such as Near. */
  range?: string | null | undefined;
  /** How hard it is to find, such as Common. */
  rarity?: string | null | undefined;
  /** Its kind, such as Weapon or Ward. */
  type?: string | null | undefined;
  /** How often it can be used; null for no limit. */
  uses?: number | null | undefined;
};

/** Something that a level unlocks. */
export type LevelFeatureInput = {
  /** What it does. */
  description?: string | null | undefined;
  /** The feature's name. */
  name: string;
  /** What using it takes; a Main Action if not given. */
  type?: ActionKind | null | undefined;
};

/** A level at which a class gives a new title. */
export type LevelStepInput = {
  /** Where the character stands in the world by then. */
  description?: string | null | undefined;
  /** What the level unlocks. */
  feature?: LevelFeatureInput | null | undefined;
  /** From 1 to 10; 1 if not given. */
  level?: number | null | undefined;
  /** What the character is called from this level on. */
  title: string;
};

/** An item that exists (id), a new one (details), or a changed one (both). */
export type StartingItemInput = {
  /** The whole item. It changes for every class that has it. */
  details?: ItemInput | null | undefined;
  /** The version of the item that was edited. */
  expectedVersion?: number | null | undefined;
  /** The item's id. */
  id?: string | number | null | undefined;
};

/** One of the three core scores. */
export type Stat =
  /** Physical. */
  | 'BODY'
  /** Mental. */
  | 'MIND'
  /** Spiritual. */
  | 'SOUL';

export type CreateClassMutationVariables = Exact<{
  input: ClassInput;
}>;


export type CreateClassMutation = { result: { saved: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string, messageKey: string, params: Array<{ name: string, value: string }> }> } | null };

export type UpdateClassMutationVariables = Exact<{
  id: string | number;
  input: ClassInput;
  expectedVersion?: number | null | undefined;
}>;


export type UpdateClassMutation = { result: { saved: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string, messageKey: string, params: Array<{ name: string, value: string }> }> } | null };

export type DeleteClassMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteClassMutation = { result: { userErrors: Array<{ code: string, field: string | null, message: string, messageKey: string, params: Array<{ name: string, value: string }> }> } | null };


export const CreateClassDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateClass"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ClassInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"result"},"name":{"kind":"Name","value":"createClass"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"saved"},"name":{"kind":"Name","value":"characterClass"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"UserError"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"UserError"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"UserError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"messageKey"}},{"kind":"Field","name":{"kind":"Name","value":"params"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}}]} as unknown as DocumentNode<CreateClassMutation, CreateClassMutationVariables>;
export const UpdateClassDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UpdateClass"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ClassInput"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"expectedVersion"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"result"},"name":{"kind":"Name","value":"updateClass"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}},{"kind":"Argument","name":{"kind":"Name","value":"expectedVersion"},"value":{"kind":"Variable","name":{"kind":"Name","value":"expectedVersion"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"saved"},"name":{"kind":"Name","value":"characterClass"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"UserError"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"UserError"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"UserError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"messageKey"}},{"kind":"Field","name":{"kind":"Name","value":"params"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}}]} as unknown as DocumentNode<UpdateClassMutation, UpdateClassMutationVariables>;
export const DeleteClassDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"DeleteClass"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"result"},"name":{"kind":"Name","value":"deleteClass"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"UserError"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"UserError"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"UserError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"messageKey"}},{"kind":"Field","name":{"kind":"Name","value":"params"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}}]} as unknown as DocumentNode<DeleteClassMutation, DeleteClassMutationVariables>;
export function useCreateClassMutation(options?: Apollo.useMutation.Options<CreateClassMutation, CreateClassMutationVariables>) {
  return Apollo.useMutation(CreateClassDocument, options);
}
export function useUpdateClassMutation(options?: Apollo.useMutation.Options<UpdateClassMutation, UpdateClassMutationVariables>) {
  return Apollo.useMutation(UpdateClassDocument, options);
}
export function useDeleteClassMutation(options?: Apollo.useMutation.Options<DeleteClassMutation, DeleteClassMutationVariables>) {
  return Apollo.useMutation(DeleteClassDocument, options);
}