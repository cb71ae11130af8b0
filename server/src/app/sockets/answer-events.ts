import { memoize2 } from '@graphql-tools/utils';
import {
  execute,
  getOperationAST,
  type ExecutionArgs,
  type OperationDefinitionNode,
} from 'graphql';
import type { Context } from '../../platform/context';
import type { Delivery } from '../../platform/events/live-feed';
import { startMeter } from '../../platform/graphql/answer-meter';
import type { CompiledOperations } from '../../platform/graphql/compiled-operations';
import { selectsPersonalFields } from '../../platform/graphql/personal-fields';
import { presentErrors } from '../../platform/graphql/present-error';
import { STRANGER } from '../../platform/viewer';

/** Gives a subscriber's result for an event, as JSON. */
export type AnswerEvent = (delivery: Delivery<unknown>) => Promise<Buffer>;

const isPersonal = memoize2(selectsPersonalFields);

/** What one operation has given the onlookers of one event, by its variables. */
const sharedAnswers = memoize2(
  (_onlookers: object, _operation: OperationDefinitionNode) => new Map<string, Promise<Buffer>>(),
);

/** Answers each subscriber as themselves, except that an event's onlookers share one answer. */
export function answerEvents(compiled: CompiledOperations, args: ExecutionArgs): AnswerEvent {
  const { schema, document, variableValues: variables } = args;
  const operation = getOperationAST(document, args.operationName) as OperationDefinitionNode;
  const run = compiled.find({ schema, document, operation, variables });

  const answer: AnswerEvent = async ({ event, viewer, loaders }) => {
    // The subscription's own context lasts as long as it does, so its viewer and loaders are stale.
    const context = { ...(args.contextValue as Context), viewer, loaders };
    const meter = startMeter(context);
    const { data, errors } = run
      ? await run(context, event)
      : await execute({ ...args, contextValue: context, rootValue: event });
    const refusal = await meter.refusalOf(data);
    if (refusal) return Buffer.from(JSON.stringify({ data: null, errors: [refusal] }));
    const presented = errors && presentErrors(context, errors);
    return Buffer.from(JSON.stringify({ data, errors: presented }));
  };
  if (isPersonal(schema, document)) return answer;

  const key = JSON.stringify(variables ?? {});
  return (delivery) => {
    if (!delivery.onlookers) return answer(delivery);
    const answers = sharedAnswers(delivery.onlookers, operation);
    // Worked out for nobody in particular, so it cannot hold what only one of them may see.
    const shared = answers.get(key) ?? answer({ ...delivery, viewer: STRANGER });
    answers.set(key, shared);
    return shared;
  };
}
