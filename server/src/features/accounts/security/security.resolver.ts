import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context, SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { acknowledge, AcknowledgePayload, respond } from '../../../platform/graphql/payload';
import { findResetLink } from '../link-tokens';
import { UserPayload } from '../user.type';
import { changeEmail, requestEmailVerification, verifyEmail } from './email-address';
import { changePassword, requestPasswordReset, resetPassword } from './passwords';
import { ChangeEmailInput, ChangePasswordInput, ResetPasswordInput } from './security.inputs';

@Resolver()
export class SecurityResolver {
  @Auth('PUBLIC')
  @Query(() => Boolean, { description: 'Whether resetPassword would accept this token.' })
  async isResetLinkValid(
    @Ctx() { db }: Context,
    @Arg('token', () => String, { description: 'From the link.' }) token: string,
  ): Promise<boolean> {
    return (await findResetLink(db.manager, token)) !== null;
  }

  @Auth('PUBLIC')
  @Mutation(() => AcknowledgePayload, {
    nullable: true,
    description: 'Mails a reset link. It answers alike whether or not the account exists.',
  })
  requestPasswordReset(
    @Ctx() context: Context,
    @Arg('email', () => String, { description: "The account's address." }) email: string,
    @Arg('returnPath', () => String, {
      nullable: true,
      description: 'A path on this site, to open after the reset.',
    })
    returnPath: string | null | undefined,
  ): Promise<AcknowledgePayload> {
    return acknowledge(context, requestPasswordReset(context, { email, returnPath }));
  }

  @Auth('PUBLIC')
  @Mutation(() => UserPayload, {
    nullable: true,
    description: "Sets a password, ends all the account's sign-ins, and starts a new one.",
  })
  resetPassword(
    @Ctx() context: Context,
    @Arg('input', () => ResetPasswordInput, { description: 'The token and the password.' })
    input: ResetPasswordInput,
  ): Promise<UserPayload> {
    return respond(context, 'user', resetPassword(context, input));
  }

  @Auth('USER')
  @Mutation(() => UserPayload, {
    nullable: true,
    description: "Changes the password, ends all the caller's sign-ins, and starts a new one.",
  })
  changePassword(
    @Ctx() context: SignedInContext,
    @Arg('input', () => ChangePasswordInput, { description: 'Both passwords.' })
    input: ChangePasswordInput,
  ): Promise<UserPayload> {
    return respond(context, 'user', changePassword(context, input));
  }

  @Auth('USER')
  @Mutation(() => UserPayload, {
    nullable: true,
    description: 'Changes the address at once, tells the old one, and asks the new one to verify.',
  })
  changeEmail(
    @Ctx() context: SignedInContext,
    @Arg('input', () => ChangeEmailInput, { description: 'The address and the password.' })
    input: ChangeEmailInput,
  ): Promise<UserPayload> {
    return respond(context, 'user', changeEmail(context, input));
  }

  @Auth('USER')
  @Mutation(() => AcknowledgePayload, {
    nullable: true,
    description: 'Mails a verification link, unless the address is verified already.',
  })
  requestEmailVerification(@Ctx() context: SignedInContext): Promise<AcknowledgePayload> {
    return acknowledge(context, requestEmailVerification(context));
  }

  @Auth('USER')
  @Mutation(() => UserPayload, {
    nullable: true,
    description: "Marks the caller's address as verified.",
  })
  verifyEmail(
    @Ctx() context: SignedInContext,
    @Arg('token', () => String, { description: 'From the mailed link.' }) token: string,
  ): Promise<UserPayload> {
    return respond(context, 'user', verifyEmail(context, token));
  }
}
