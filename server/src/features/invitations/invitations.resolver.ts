import { Arg, Ctx, Extensions, Query, Resolver } from 'type-graphql';
import type { Context, SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { IdArg } from '../../platform/graphql/id-arg';
import { respond } from '../../platform/graphql/payload';
import { User } from '../accounts/user.type';
import type { GameSessionPayload } from '../game-sessions/game-session.type';
import { MAX_COMPANIONS, readCompanions } from '../game-sessions/roster/companions';
import { SessionIdArg, SessionMutation } from '../game-sessions/session-mutation';
import { acceptInvitation, previewInvitation } from './accept-invitation';
import { Invitation } from './invitation.type';
import {
  createInvitationLink,
  inviteByEmail,
  invitePlayer,
  removeGuest,
  revokeInvitationLink,
} from './invite';

const TOKEN = { description: 'From an invitation link.' };

@Resolver()
export class InvitationsResolver {
  @Auth('PUBLIC')
  @Query(() => Invitation, { nullable: true, description: 'Null for a link that no longer works.' })
  invitation(
    @Ctx() context: Context,
    @Arg('token', () => String, TOKEN) token: string,
  ): Promise<Invitation | null> {
    return previewInvitation(context, token);
  }

  @Auth('USER')
  @Extensions({ maxLength: MAX_COMPANIONS })
  @Query(() => [User], {
    nullable: true,
    description:
      'The last 100 people with whom the caller has shared a session that has begun, by name.',
  })
  companions(@Ctx() { db, viewer }: SignedInContext): Promise<User[]> {
    return readCompanions(db.manager, viewer.id);
  }

  @SessionMutation('Lets the caller see and join a session, and the later ones of its series.')
  acceptInvitation(
    @Ctx() context: SignedInContext,
    @Arg('token', () => String, TOKEN) token: string,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', acceptInvitation(context, token));
  }

  @SessionMutation("Makes the session's link for sharing, unless it has one. For its game master.")
  createInvitationLink(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', createInvitationLink(context, id));
  }

  @SessionMutation('Stops a link working. Those whom it has admitted stay invited.')
  revokeInvitationLink(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @IdArg('linkId', "The link's id.") linkId: string,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', revokeInvitationLink(context, id, linkId));
  }

  @SessionMutation('Invites an account, and tells its owner. For the game master.')
  invitePlayer(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @IdArg('userId', "One of the caller's companions, or of the session's removedUsers.")
    userId: string,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', invitePlayer(context, id, userId));
  }

  @SessionMutation(
    'Makes a link that works once for each address, and mails it if the site sendsMail. For the game master.',
  )
  inviteByEmail(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Arg('email', () => String, {
      description: 'One address, or a list of up to 50. Each may have a name before it.',
    })
    email: string,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', inviteByEmail(context, id, email));
  }

  @SessionMutation(
    'Takes back an invitation or lifts a bar, here and in the later sessions of a series.',
  )
  removeGuest(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @IdArg('userId', "The user's id.") userId: string,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', removeGuest(context, id, userId));
  }
}
