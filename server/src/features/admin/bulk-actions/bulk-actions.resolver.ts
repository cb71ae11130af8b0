import { Arg, Args, ArgsType, Ctx, Field, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import type { Role } from '../../../../../rules/access/roles';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { Payload, respond } from '../../../platform/graphql/payload';
import { RoleEnum } from '../../accounts/user.type';
import { deleteSessions } from '../../game-sessions/editing/delete-game-session';
import { cancelSessions } from '../../game-sessions/editing/edit-sessions';
import { ROW_TYPES } from '../queries/row-types';
import { confirmPromotion, PromotionPasswordArg } from '../users/confirm-promotion';
import { actOnSessions, actOnUsers, type BulkOutcome, type Selection } from './bulk-actions';

const FILTER = { description: 'Which to act on. To choose them one by one, list their ids in it.' };

@ArgsType()
abstract class CountedSelection {
  @Field(() => Int, { description: 'How many the filter should match. If it is not so: CONFLICT.' })
  expectedCount!: number;
}

@ArgsType()
class UserSelection extends CountedSelection implements Selection {
  @Field(() => ROW_TYPES.users.filter, FILTER)
  filter!: object;
}

@ArgsType()
class SessionSelection extends CountedSelection implements Selection {
  @Field(() => ROW_TYPES.gameSessions.filter, FILTER)
  filter!: object;
}

@ObjectType('BulkOutcome', { description: 'What a bulk action did.' })
class BulkOutcomeType implements BulkOutcome {
  @Field(() => Int, { description: 'How many records the filter matched.' })
  matchedCount!: number;

  @Field(() => Int, { description: 'How many of them were changed.' })
  changedCount!: number;
}

@ObjectType({ description: 'The result of a bulk action, which is one transaction.' })
class BulkPayload extends Payload {
  @OptionalField(() => BulkOutcomeType, 'The counts, on success.')
  outcome?: BulkOutcome;
}

@Resolver()
export class BulkActionsResolver {
  @Auth('ADMIN')
  @Mutation(() => BulkPayload, { nullable: true, description: 'setUserRole, for many users.' })
  bulkSetUserRole(
    @Ctx() context: SignedInContext,
    @Args(() => UserSelection) selection: Selection,
    @Arg('role', () => RoleEnum, { description: 'The new role.' }) role: Role,
    @PromotionPasswordArg() currentPassword: string | null | undefined,
  ): Promise<BulkPayload> {
    const outcome = confirmPromotion(context, role, currentPassword).then(() =>
      actOnUsers(context, selection, { role }),
    );
    return respond(context, 'outcome', outcome);
  }

  @Auth('ADMIN')
  @Mutation(() => BulkPayload, { nullable: true, description: 'setUserSuspended, for many users.' })
  bulkSetUserSuspended(
    @Ctx() context: SignedInContext,
    @Args(() => UserSelection) selection: Selection,
    @Arg('isSuspended', () => Boolean, { description: 'False to restore.' }) isSuspended: boolean,
  ): Promise<BulkPayload> {
    return respond(context, 'outcome', actOnUsers(context, selection, { isSuspended }));
  }

  @Auth('ADMIN')
  @Mutation(() => BulkPayload, {
    nullable: true,
    description: 'Cancels many sessions. Those that are already finished stay as they are.',
  })
  bulkCancelGameSessions(
    @Ctx() context: SignedInContext,
    @Args(() => SessionSelection) selection: Selection,
  ): Promise<BulkPayload> {
    return respond(context, 'outcome', actOnSessions(context, selection, cancelSessions));
  }

  @Auth('ADMIN')
  @Mutation(() => BulkPayload, {
    nullable: true,
    description: 'deleteGameSession, for many sessions.',
  })
  bulkDeleteGameSessions(
    @Ctx() context: SignedInContext,
    @Args(() => SessionSelection) selection: Selection,
  ): Promise<BulkPayload> {
    return respond(context, 'outcome', actOnSessions(context, selection, deleteSessions));
  }
}
