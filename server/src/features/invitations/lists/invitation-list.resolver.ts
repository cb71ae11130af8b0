import { Arg, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { respond } from '../../../platform/graphql/payload';
import { InvitationListPayload, InvitationListPreview } from './invitation-list.type';
import { inviteList } from './invite-list';
import { parseList, previewList } from './preview-list';

const TEXT = { description: "Pasted addresses, or a spreadsheet's CSV." };

@Resolver()
export class InvitationListResolver {
  @Auth('ADMIN')
  @Query(() => InvitationListPreview, {
    nullable: true,
    description: 'What inviteList would do with each line.',
  })
  previewInvitationList(
    @Ctx() { db }: SignedInContext,
    @Arg('text', () => String, TEXT) text: string,
  ): Promise<InvitationListPreview> {
    return previewList(db.manager, parseList(text));
  }

  @Auth('ADMIN')
  @Mutation(() => InvitationListPayload, {
    nullable: true,
    description:
      'Mails the NEW addresses in a list an invitation to sign up. It makes no accounts.',
  })
  inviteList(
    @Ctx() context: SignedInContext,
    @Arg('text', () => String, TEXT) text: string,
    @Arg('expectedCount', () => Int, {
      description: 'How many should be NEW. If it is not so: CONFLICT.',
    })
    expectedCount: number,
    @Arg('note', () => String, { defaultValue: '', description: 'Plain text to add to the mail.' })
    note: string,
  ): Promise<InvitationListPayload> {
    return respond(context, 'invitedCount', inviteList(context, { text, expectedCount, note }));
  }
}
