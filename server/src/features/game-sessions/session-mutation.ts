import { Mutation, type SubscribeResolverData } from 'type-graphql';
import type { SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { IdArg } from '../../platform/graphql/id-arg';
import { GameSessionPayload } from './game-session.type';

/** What a subscription to one session is started with. */
export type WatchRequest = SubscribeResolverData<
  unknown,
  { gameSessionId: string },
  SignedInContext
>;

/** A mutation for signed-in users that answers with the session that it changed. */
export function SessionMutation(description: string): MethodDecorator {
  return (target, name, descriptor) => {
    Mutation(() => GameSessionPayload, { nullable: true, description })(target, name, descriptor);
    Auth('USER')(target, name, descriptor);
  };
}

export function SessionIdArg(): ReturnType<typeof IdArg> {
  return IdArg('gameSessionId', "The session's id.");
}
