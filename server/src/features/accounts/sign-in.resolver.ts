import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context, SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { acknowledge, respond } from '../../platform/graphql/payload';
import { SignInInput, SignUpInput } from './account.inputs';
import { claimFirstAdmin } from './admins';
import { signIn } from './sign-in';
import { signOut } from './sign-out';
import { signUp } from './sign-up';
import { SignOutPayload, UserPayload } from './user.type';

@Resolver()
export class SignInResolver {
  @Auth('PUBLIC')
  @Mutation(() => UserPayload, {
    nullable: true,
    description: 'Creates an account and sets the sign-in cookie.',
  })
  signUp(
    @Ctx() context: Context,
    @Arg('input', () => SignUpInput, { description: 'The new account.' }) input: SignUpInput,
  ): Promise<UserPayload> {
    return respond(context, 'user', signUp(context, input));
  }

  @Auth('PUBLIC')
  @Mutation(() => UserPayload, { nullable: true, description: 'Sets the sign-in cookie.' })
  signIn(
    @Ctx() context: Context,
    @Arg('input', () => SignInInput, { description: 'Who is signing in.' }) input: SignInInput,
  ): Promise<UserPayload> {
    return respond(context, 'user', signIn(context, input));
  }

  @Auth('PUBLIC')
  @Mutation(() => SignOutPayload, {
    nullable: true,
    description: 'Ends this sign-in, closes its sockets and clears the cookie.',
  })
  signOut(@Ctx() context: Context): Promise<SignOutPayload> {
    return acknowledge(context, signOut(context));
  }

  @Auth('USER')
  @Mutation(() => UserPayload, {
    nullable: true,
    description: 'Makes the caller an admin, on a site that has none.',
  })
  claimFirstAdmin(
    @Ctx() context: SignedInContext,
    @Arg('token', () => String, { description: 'From the link printed at start-up.' })
    token: string,
  ): Promise<UserPayload> {
    return respond(context, 'user', claimFirstAdmin(context, token));
  }
}
