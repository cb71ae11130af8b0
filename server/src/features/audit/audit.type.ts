import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, InputType, ObjectType, Root } from 'type-graphql';
import { ConnectionOf } from '../../platform/graphql/connection';
import { OptionalField } from '../../platform/graphql/optional-field';
import { RecordChangeType, RecordKindEnum } from './change.type';
import type { RecordChange, RecordKind } from './record-change';

@ObjectType({ description: 'One change that an admin made to one record.' })
export class AuditEntry {
  @Field(() => ID, { description: "The entry's id." })
  id!: string;

  @Field(() => GraphQLDateTime, { description: 'When the change was made.' })
  createdAt!: Date;

  @OptionalField(() => ID, "The admin's user id; null for the operator at the command line.")
  adminId!: string | null;

  @OptionalField(() => String, "The admin's display name at the time.")
  adminName!: string | null;

  @OptionalField(() => String, 'The name of the API token that the admin used, if any.')
  tokenName!: string | null;

  @Field(() => RecordChangeType, { description: 'The record, before and after.' })
  change(@Root() entry: RecordChange): RecordChange {
    return entry;
  }
}

@ObjectType({ description: 'A page of the audit log.' })
export class AuditEntryConnection extends ConnectionOf(AuditEntry) {}

@InputType({ description: 'Narrows the audit log. Every condition given must hold.' })
export class AuditFilter {
  @OptionalField(
    () => String,
    "Words, each in the admin's, the token's or the record's name, or in a user's address.",
  )
  search?: string | null;

  @OptionalField(() => RecordKindEnum, 'Only this kind of record.')
  kind?: RecordKind | null;

  @OptionalField(() => ID, 'Only this record.')
  recordId?: string | null;

  @OptionalField(() => ID, "Only changes to this user's account, and those made on their behalf.")
  userId?: string | null;
}
