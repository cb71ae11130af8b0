import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context, SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { PageArgs } from '../../platform/graphql/connection';
import { respond } from '../../platform/graphql/payload';
import type { Page } from '../../platform/pagination';
import { UpdateProfileInput, UserFilter } from './account.inputs';
import { listUsers } from './list-users';
import { updateProfile } from './update-profile';
import { loadUser } from './user.loaders';
import { User, UserConnection, UserPayload } from './user.type';

@Resolver(() => User)
export class UserResolver {
  @Auth('PUBLIC')
  @Query(() => User, { nullable: true, description: 'Who is signed in; null for a visitor.' })
  viewer(@Ctx() context: Context): Promise<User | null> | null {
    return context.viewer && loadUser(context, context.viewer.id);
  }

  @Auth('ADMIN')
  @Query(() => UserConnection, { nullable: true, description: 'All users, by display name.' })
  users(
    @Ctx() context: Context,
    @Arg('filter', () => UserFilter, { nullable: true, description: 'Which users.' })
    filter: UserFilter | null | undefined,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<User>> {
    return listUsers(context, filter ?? {}, page);
  }

  @Auth('USER')
  @Mutation(() => UserPayload, { nullable: true, description: "Changes the caller's profile." })
  updateProfile(
    @Ctx() context: SignedInContext,
    @Arg('input', () => UpdateProfileInput, { description: 'The changes.' })
    input: UpdateProfileInput,
  ): Promise<UserPayload> {
    return respond(context, 'user', updateProfile(context, input));
  }
}
