import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, ObjectType } from 'type-graphql';
import { Auth } from '../../platform/graphql/auth-directive';
import { ConnectionOf } from '../../platform/graphql/connection';
import { defineEnum } from '../../platform/graphql/enums';
import { Payload } from '../../platform/graphql/payload';
import type { Role } from '../../platform/viewer';

export const RoleEnum = defineEnum<Role>('Role', 'What an account may do.', {
  USER: 'Plays in and runs sessions.',
  MOD: 'A user with a moderator badge.',
  ADMIN: 'Sees and manages everything.',
});

@ObjectType({ description: 'An account.' })
export class User {
  @Field(() => ID, { description: "The account's id." })
  id!: string;

  @Field(() => String, { description: 'The name that other players see.' })
  displayName!: string;

  @Field(() => RoleEnum, { description: 'What the account may do.' })
  role!: Role;

  @Auth('ADMIN', { orOwner: true })
  @Field(() => String, { nullable: true, description: 'The sign-in address, in lower case.' })
  email!: string;

  @Auth('ADMIN', { orOwner: true })
  @Field(() => Boolean, {
    nullable: true,
    description: 'False until the user first sets their name, joins a session or hosts one.',
  })
  displayNameConfirmed!: boolean;

  @Auth('ADMIN', { orOwner: true })
  @Field(() => GraphQLDateTime, { nullable: true, description: 'When the user signed up.' })
  createdAt!: Date;
}

@ObjectType({ description: 'A page of users.' })
export class UserConnection extends ConnectionOf(User) {}

@ObjectType({ description: 'The result of a change to an account.' })
export class UserPayload extends Payload {
  @Field(() => User, { nullable: true, description: 'The account, on success.' })
  user?: User;
}

@ObjectType({ description: 'The result of signing out.' })
export class SignOutPayload extends Payload {}
