import { Field, InputType } from 'type-graphql';
import type { Role } from '../../platform/viewer';
import { RoleEnum } from './user.type';

@InputType({ description: 'The details of a new account.' })
export class SignUpInput {
  @Field(() => String, { description: 'Case and surrounding spaces are ignored.' })
  email!: string;

  @Field(() => String, { description: '6 to 256 characters, unless the site asks for more.' })
  password!: string;
}

@InputType({ description: 'The details of an existing account.' })
export class SignInInput {
  @Field(() => String, { description: 'Case and surrounding spaces are ignored.' })
  email!: string;

  @Field(() => String, { description: "The account's password." })
  password!: string;
}

@InputType({ description: 'Changes to a profile. What is omitted is kept.' })
export class UpdateProfileInput {
  @Field(() => String, { nullable: true, description: 'The name that other players see.' })
  displayName?: string | null;
}

@InputType({ description: 'Narrows a list of users.' })
export class UserFilter {
  @Field(() => String, { nullable: true, description: 'Text in the name or e-mail address.' })
  search?: string | null;

  @Field(() => RoleEnum, { nullable: true, description: 'Only users with this role.' })
  role?: Role | null;
}
