import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { CampaignRole } from '../../../../../rules/access/campaign-roles';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { User } from '../../accounts/user.type';
import { CampaignRoleEnum } from '../campaign.type';

@ObjectType({ description: 'The character that a member plays in a campaign.' })
export class MemberCharacter {
  @Field(() => ID, {
    description: "The character's id. Only its owner may be able to open its sheet.",
  })
  id!: string;

  @Field(() => String, { description: "The character's name." })
  name!: string;

  @Field(() => String, { description: 'The name of its class.' })
  className!: string;

  @Field(() => String, { description: "The name of that class's picture." })
  emblem!: string;

  @Field(() => Int, { description: 'Its level.' })
  level!: number;
}

@ObjectType({ description: 'Someone who hosts or plays in a campaign.' })
export class CampaignMember {
  @Field(() => User, { description: 'Who it is.' })
  user!: User;

  @Field(() => CampaignRoleEnum, { description: 'Their part in it.' })
  role!: CampaignRole;

  @OptionalField(() => MemberCharacter, 'Null for a host, and until a member has chosen one.')
  character!: MemberCharacter | null;
}
