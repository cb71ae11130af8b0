import { Extensions, Field, Int, ObjectType } from 'type-graphql';
import { INVITATION_LIST_LIMITS } from '../../../../../rules/limits';
import { defineEnum } from '../../../platform/graphql/enums';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { Payload } from '../../../platform/graphql/payload';

const STATUSES = {
  NEW: 'It will be invited. No other status is.',
  KNOWN: 'It has an account.',
  REPEATED: 'It is higher up in the list too.',
  INVITED: `A list invited it in the last ${INVITATION_LIST_LIMITS.days} days.`,
  UNSUBSCRIBED: 'It has asked for no more invitations.',
  UNREADABLE: 'The text is not an address.',
  NO_ADDRESS: 'The line has no address.',
};
export type EntryStatus = keyof typeof STATUSES;

const StatusEnum = defineEnum<EntryStatus>(
  'InvitationListStatus',
  'What becomes of an entry.',
  STATUSES,
);

@ObjectType({ description: 'One address in a list, or a line that lacks one.' })
class InvitationListEntry {
  @Field(() => Int, { description: 'Its line, from 1.' })
  line!: number;

  @Field(() => String, { description: 'What is written there, shortened.' })
  text!: string;

  @OptionalField(() => String, 'The address as it would be mailed; null if there is none.')
  email!: string | null;

  @Field(() => StatusEnum, { description: 'What becomes of it.' })
  status!: EntryStatus;
}

@ObjectType({ description: 'What inviting a list would do.' })
export class InvitationListPreview {
  @Extensions({ maxLength: INVITATION_LIST_LIMITS.addresses })
  @Field(() => [InvitationListEntry], { description: "In the list's order." })
  entries!: InvitationListEntry[];

  @Field(() => [Int], { description: 'The lines that were taken as a title or as column names.' })
  headingLines!: number[];
}

@ObjectType({ description: 'The result of inviting a list.' })
export class InvitationListPayload extends Payload {
  @OptionalField(() => Int, 'How many addresses are being mailed, on success.')
  invitedCount?: number;
}
