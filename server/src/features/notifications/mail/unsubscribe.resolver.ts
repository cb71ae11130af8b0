import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { acknowledge, AcknowledgePayload } from '../../../platform/graphql/payload';
import { unsubscribe } from './unsubscribe';

@Resolver()
export class UnsubscribeResolver {
  @Auth('PUBLIC')
  @Mutation(() => AcknowledgePayload, {
    nullable: true,
    description: 'Turns one kind of mail off.',
  })
  unsubscribe(
    @Ctx() context: Context,
    @Arg('token', () => String, { description: "From a mail's unsubscribe link." }) token: string,
    @Arg('setting', () => String, { description: "From a mail's unsubscribe link." })
    setting: string,
  ): Promise<AcknowledgePayload> {
    return acknowledge(context, unsubscribe(context.db, token, setting));
  }
}
