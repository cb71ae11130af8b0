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
import type { CompiledOperations } from '../../platform/fast-paths/compiled-operations';
import { startMeter } from '../../platform/graphql/answer-meter';

/**
 * Like graphql-js's `subscribe`, but resolves each event with the fresh viewer and loaders that
 * came with it. With the subscription's original viewer, a demoted admin would keep their access.
 */
export async function runSubscription(
  compiled: CompiledOperations,
  args: ExecutionArgs,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  const deliveries = source as AsyncIterableIterator<Delivery<unknown>, undefined>;

  const { schema, document, variableValues: variables } = args;
  const operation = getOperationAST(document, args.operationName) as OperationDefinitionNode;
  const run = compiled.find({ schema, document, operation, variables });

  async function answer({ event, viewer, loaders }: Delivery<unknown>): Promise<ExecutionResult> {
    const context = { ...(args.contextValue as Context), viewer, loaders };
    const meter = startMeter(context);
    const result = run
      ? await run(context, event)
      : await execute({ ...args, contextValue: context, rootValue: event });
    const refusal = await meter.refusalOf(result.data);
    return refusal ? { data: null, errors: [refusal] } : result;
  }

  // This is not a generator, because one cannot be stopped while it waits for the next event.
  const answers: AsyncIterableIterator<ExecutionResult> = {
    async next() {
      const next = await deliveries.next();
      return next.done ? next : { value: await answer(next.value) };
    },
    async return() {
      await deliveries.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]: () => answers,
  };
  return answers;
}
