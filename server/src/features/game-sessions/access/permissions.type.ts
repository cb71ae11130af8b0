import { Field, ObjectType } from 'type-graphql';
import { UserError } from '../../../platform/graphql/payload';

@ObjectType({ description: 'Whether the caller may do one thing.' })
export class Permission {
  @Field(() => Boolean, { description: 'True if it would succeed now.' })
  allowed!: boolean;

  @Field(() => UserError, { nullable: true, description: 'Why not; null if it is allowed.' })
  reason!: UserError | null;
}

@ObjectType({ description: 'What the caller may do with a session.' })
export class GameSessionPermissions {
  @Field(() => Permission, { description: 'Seeing it.' })
  read!: Permission;

  @Field(() => Permission, { description: 'Taking a seat.' })
  join!: Permission;

  @Field(() => Permission, { description: 'Giving a seat up.' })
  leave!: Permission;
}
