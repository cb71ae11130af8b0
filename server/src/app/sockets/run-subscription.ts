import { isAsyncIterable, mapAsyncIterator, memoize2 } from '@graphql-tools/utils';
import {
  createSourceEventStream,
  execute,
  getOperationAST,
  type ExecutionArgs,
  type ExecutionResult,
  type OperationDefinitionNode,
} from 'graphql';
import type { Context } from '../../platform/context';
import type { Delivery } from '../../platform/events/live-feed';
import type { CompiledOperations } from '../../platform/graphql/compiled-operations';
import { selectsPersonalFields } from '../../platform/graphql/personal-fields';
import { STRANGER } from '../../platform/viewer';

const isPersonal = memoize2(selectsPersonalFields);

type Answers = Map<string, Promise<ExecutionResult>>;

/** What has been worked out for the onlookers of each event, by operation and then variables. */
const sharedAnswers = new WeakMap<object, Map<OperationDefinitionNode, Answers>>();

function answersFor(onlookers: object, operation: OperationDefinitionNode): Answers {
  const byOperation = sharedAnswers.get(onlookers) ?? new Map<OperationDefinitionNode, Answers>();
  const answers: Answers = byOperation.get(operation) ?? new Map<string, never>();
  sharedAnswers.set(onlookers, byOperation.set(operation, answers));
  return answers;
}

/** graphql-js's `subscribe`, but compiled, and answering all of an event's onlookers at once. */
export async function runSubscription(
  compiled: CompiledOperations,
  args: ExecutionArgs,
): Promise<AsyncIterable<ExecutionResult> | ExecutionResult> {
  const deliveries = await createSourceEventStream(args);
  if (!isAsyncIterable<Delivery<unknown>>(deliveries)) return deliveries as ExecutionResult;

  const { schema, document, variableValues: variables } = args;
  const operation = getOperationAST(document, args.operationName) as OperationDefinitionNode;
  const run = compiled.find({ schema, document, operation, variables });
  const answer = async (delivery: Delivery<unknown>): Promise<ExecutionResult> => {
    // The subscription's own context lasts as long as it does, so its viewer and loaders are stale.
    const { viewer, loaders, event } = delivery;
    const contextValue = { ...(args.contextValue as Context), viewer, loaders };
    return run ? run(contextValue, event) : execute({ ...args, contextValue, rootValue: event });
  };

  const key = JSON.stringify(variables ?? {});
  return mapAsyncIterator(deliveries, (delivery) => {
    if (!delivery.onlookers || isPersonal(schema, document)) return answer(delivery);

    const answers = answersFor(delivery.onlookers, operation);
    // Worked out for nobody in particular, so it cannot hold what only one of them may see.
    const shared = answers.get(key) ?? answer({ ...delivery, viewer: STRANGER });
    answers.set(key, shared);
    return shared;
  });
}
