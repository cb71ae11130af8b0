import { Mutation } from 'type-graphql';
import { Auth } from '../../platform/graphql/auth-directive';
import { IdArg } from '../../platform/graphql/id-arg';
import { CharacterPayload } from './character.type';

/** Declares a mutation that needs a sign-in and returns a `CharacterPayload`. */
export function CharacterMutation(description: string): MethodDecorator {
  return (target, name, descriptor) => {
    Mutation(() => CharacterPayload, { nullable: true, description })(target, name, descriptor);
    Auth('USER')(target, name, descriptor);
  };
}

export function CharacterIdArg(): ReturnType<typeof IdArg> {
  return IdArg('characterId', "The character's id.");
}
