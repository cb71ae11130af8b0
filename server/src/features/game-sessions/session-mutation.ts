import { Mutation, type SubscribeResolverData } from 'type-graphql';
import type { SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { IdArg } from '../../platform/graphql/id-arg';
import { GameSessionPayload } from './game-session.type';

/** The arguments and context with which a subscription to one session starts. */
export type WatchRequest = SubscribeResolverData<
  unknown,
  { gameSessionId: string },
  SignedInContext
>;

/** Declares a mutation that needs a sign-in and returns the changed session. */
export function SessionMutation(description: string): MethodDecorator {
  return (target, name, descriptor) => {
    Mutation(() => GameSessionPayload, { nullable: true, description })(target, name, descriptor);
    Auth('USER')(target, name, descriptor);
  };
}

export function SessionIdArg(): ReturnType<typeof IdArg> {
  return IdArg('gameSessionId', "The session's id.");
}
