import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { IdArg } from '../../../platform/graphql/id-arg';
import { DeletePayload, respond } from '../../../platform/graphql/payload';
import { ApiToken, CreateApiTokenInput, CreateApiTokenPayload } from './api-token.type';
import { createApiToken, readApiTokens, revokeApiToken } from './api-tokens';

@Resolver()
export class ApiTokenResolver {
  @Auth('USER')
  @Query(() => [ApiToken], { nullable: true, description: "The caller's tokens, newest first." })
  apiTokens(@Ctx() { db, viewer }: SignedInContext): Promise<ApiToken[]> {
    return readApiTokens(db.manager, viewer.id);
  }

  @Auth('USER')
  @Mutation(() => CreateApiTokenPayload, {
    nullable: true,
    description: 'Makes a token. Unless asked otherwise, it only reads, and lasts 90 days.',
  })
  createApiToken(
    @Ctx() context: SignedInContext,
    @Arg('input', () => CreateApiTokenInput, { description: 'The new token.' })
    input: CreateApiTokenInput,
  ): Promise<CreateApiTokenPayload> {
    return respond(context, 'created', createApiToken(context, input));
  }

  @Auth('USER')
  @Mutation(() => DeletePayload, {
    nullable: true,
    description: "Revokes one of the caller's tokens, and closes its sockets.",
  })
  revokeApiToken(
    @Ctx() context: SignedInContext,
    @IdArg('id', "The token's id.") id: string,
  ): Promise<DeletePayload> {
    return respond(context, 'deletedId', revokeApiToken(context, id));
  }
}
