import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { acknowledge, AcknowledgePayload } from '../../../platform/graphql/payload';
import { unsubscribe } from './unsubscribe';

const FROM_LINK = { description: "From a mail's unsubscribe link." };

@Resolver()
export class UnsubscribeResolver {
  @Auth('PUBLIC')
  @Mutation(() => AcknowledgePayload, {
    nullable: true,
    description: 'Turns one kind of mail off.',
  })
  unsubscribe(
    @Ctx() context: Context,
    @Arg('token', () => String, FROM_LINK) token: string,
    @Arg('setting', () => String, FROM_LINK) setting: string,
  ): Promise<AcknowledgePayload> {
    return acknowledge(context, unsubscribe(context.db, token, setting));
  }
}
