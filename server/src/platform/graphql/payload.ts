import { Field, ID, ObjectType } from 'type-graphql';
import { englishMessage } from '../../../../rules/error-messages';
import { asRefusal } from '../as-refusal';
import type { Context } from '../context';
import type { Problem } from '../refusal';

@ObjectType({ description: 'A value to put into a translated message.' })
export class MessageParam {
  @Field(() => String, { description: "The placeholder's name." })
  name!: string;

  @Field(() => String, { description: 'What replaces it.' })
  value!: string;
}

@ObjectType({ description: 'A reason why something was refused, which the user can act on.' })
export class UserError {
  @Field(() => String, { description: 'The kind of refusal, such as INVALID or SESSION_FULL.' })
  code!: string;

  @Field(() => String, { nullable: true, description: 'The input field or argument at fault.' })
  field!: string | null;

  @Field(() => String, { description: 'The reason in English.' })
  message!: string;

  @Field(() => String, { description: 'A stable key to translate the reason by.' })
  messageKey!: string;

  @Field(() => [MessageParam], { description: 'The values that the message mentions.' })
  params!: MessageParam[];
}

@ObjectType()
export abstract class Payload {
  @Field(() => [UserError], { description: 'Why nothing was changed. Empty on success.' })
  userErrors!: UserError[];
}

@ObjectType({ description: 'The result of a mutation that has nothing to return.' })
export class AcknowledgePayload extends Payload {}

@ObjectType({ description: 'The result of deleting something.' })
export class DeletePayload extends Payload {
  @Field(() => ID, { nullable: true, description: 'The id of what was deleted.' })
  deletedId?: string;
}

export function toUserError({ code, field, messageKey, params = {} }: Problem): UserError {
  return {
    code,
    field: field ?? null,
    message: englishMessage(messageKey, params),
    messageKey,
    params: Object.entries(params).map(([name, value]) => ({ name, value: String(value) })),
  };
}

/**
 * Builds a mutation's payload, with the use case's result at `key` or its refusal in `userErrors`.
 */
export async function respond<Key extends string, Result>(
  context: Context,
  key: Key,
  useCase: Promise<Result>,
): Promise<Payload & Partial<Record<Key, Result>>> {
  const fields: Partial<Record<Key, Result>> = {};
  const { userErrors } = await acknowledge(
    context,
    useCase.then((result) => (fields[key] = result)),
  );
  return { ...fields, userErrors };
}

/** Like `respond`, for a mutation that returns nothing but `userErrors`. */
export async function acknowledge(context: Context, useCase: Promise<unknown>): Promise<Payload> {
  try {
    await useCase;
    return { userErrors: [] };
  } catch (error) {
    const { problems } = await asRefusal(context, error);
    return { userErrors: problems.map(toUserError) };
  } finally {
    // An earlier mutation in this request may have cached rows that this one changed.
    context.loaders.clear();
  }
}
