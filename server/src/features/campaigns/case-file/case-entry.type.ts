import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, InputType, ObjectType } from 'type-graphql';
import type { EntryKind } from '../../../../../rules/case-file';
import { ConnectionOf } from '../../../platform/graphql/connection';
import { defineEnum } from '../../../platform/graphql/enums';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { Payload } from '../../../platform/graphql/payload';

export const EntryKindEnum = defineEnum<EntryKind>('CaseEntryKind', 'What an entry is about.', {
  PERSON: 'Someone whom the party has met or heard of.',
  PLACE: 'A place.',
  CLUE: 'Something that the party has found out.',
  CREATURE: 'A being, with its signs and wards.',
  DEBT: 'What is owed, by the party or to it.',
  HANDOUT: 'A picture or a document.',
  NOTE: 'Anything else.',
});

@ObjectType({ description: "One page of a campaign's case file." })
export class CaseEntry {
  @Field(() => ID, { description: "The entry's id." })
  id!: string;

  @Field(() => EntryKindEnum, { description: 'What it is about.' })
  kind!: EntryKind;

  @Field(() => String, { description: "The entry's title." })
  title!: string;

  @Field(() => String, {
    description: 'Markdown. `@Razor` or `@[Miss Ivy]` mentions an entry or a character by name.',
  })
  body!: string;

  @Field(() => Boolean, { description: "A hidden entry exists only for the campaign's hosts." })
  isHidden!: boolean;
}

@ObjectType({ description: 'A page of entries, in order of title.' })
export class CaseEntryConnection extends ConnectionOf(CaseEntry) {}

@ObjectType({ description: 'The result of a change to an entry.' })
export class CaseEntryPayload extends Payload {
  @OptionalField(() => CaseEntry, 'The entry, on success.')
  entry?: CaseEntry | null;
}

@ObjectType({ description: 'Enough of an entry to link to it.' })
export class CaseEntryReference {
  @Field(() => ID, { description: "The entry's id." })
  id!: string;

  @Field(() => String, { description: "The entry's title." })
  title!: string;
}

@ObjectType({ description: 'What a mention leads to.' })
export class CaseLink {
  @Field(() => String, { description: 'The mentioned name, in lower case and without accents.' })
  name!: string;

  @OptionalField(() => ID, 'The id of the entry that has this name, or had it.')
  entryId!: string | null;

  @OptionalField(() => ID, "Otherwise, the id of the party's character with this name.")
  characterId!: string | null;
}

@ObjectType({ description: "An entry's text as it was before an edit." })
export class CaseVersion {
  @Field(() => ID, { description: "The version's id." })
  id!: string;

  @Field(() => String, { description: 'The title then.' })
  title!: string;

  @Field(() => String, { description: 'The body then.' })
  body!: string;

  @OptionalField(() => String, 'The secret then, if the edit changed it. Null except for hosts.')
  secret!: string | null;

  @Field(() => GraphQLDateTime, { description: 'When it was replaced.' })
  createdAt!: Date;
}

@InputType({ description: 'The texts of an entry.' })
export class CaseTextInput {
  @OptionalField(() => String, "The entry's title.")
  title?: string | null;

  @OptionalField(() => String, 'Markdown, which may be empty.')
  body?: string | null;

  @OptionalField(() => String, 'Markdown for the hosts alone, who alone may give it.')
  secret?: string | null;
}

@InputType({ description: 'Changes to an entry. What is omitted is kept.' })
export class UpdateCaseEntryInput extends CaseTextInput {
  @OptionalField(() => EntryKindEnum, 'What it is about.')
  kind?: EntryKind | null;

  @OptionalField(() => Boolean, 'Hides or shows it. For hosts.')
  isHidden?: boolean | null;

  @OptionalField(() => ID, "The campaign's session in which it was met. Null clears it.")
  gameSessionId?: string | null;
}

@InputType({ description: 'A new entry.' })
export class CaseEntryInput {
  @Field(() => String, { description: "The entry's title." })
  title!: string;

  @Field(() => String, { description: 'Markdown, which may be empty.' })
  body!: string;

  @OptionalField(() => String, 'Markdown for the hosts alone, who alone may give it.')
  secret?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description: 'Hides it until shown. For hosts.',
  })
  isHidden?: boolean | null;

  @OptionalField(() => EntryKindEnum, 'What it is about. The default is NOTE.')
  kind?: EntryKind | null;

  @OptionalField(
    () => ID,
    "The campaign's session in which it was met. The default is one that is being played.",
  )
  gameSessionId?: string | null;
}
