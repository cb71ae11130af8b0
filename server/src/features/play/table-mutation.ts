import { Mutation, type ClassType } from 'type-graphql';
import { Auth } from '../../platform/graphql/auth-directive';
import { IdArg } from '../../platform/graphql/id-arg';
import { AcknowledgePayload } from '../../platform/graphql/payload';

/** Declares a mutation that needs a sign-in. Members see its effect through `tableChanged`. */
export function TableMutation(
  description: string,
  payload: ClassType = AcknowledgePayload,
): MethodDecorator {
  return (target, name, descriptor) => {
    Mutation(() => payload, { nullable: true, description })(target, name, descriptor);
    Auth('USER')(target, name, descriptor);
  };
}

export function TurnIdArg(): ReturnType<typeof IdArg> {
  return IdArg('turnId', 'The id of a place in the turn order.');
}

export function EntryIdArg(): ReturnType<typeof IdArg> {
  return IdArg('entryId', "The id of an entry in a table's feed.");
}
