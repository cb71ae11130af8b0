import { createSourceEventStream, type ExecutionArgs, type ExecutionResult } from 'graphql';
import type { WebSocket } from 'ws';
import { EventStream } from '../../platform/events/event-stream';
import type { Delivery } from '../../platform/events/live-feed';
import type { CompiledOperations } from '../../platform/graphql/compiled-operations';
import { answerEvents } from './answer-events';
import { sendText } from './serve-socket';

export interface SubscriptionArgs extends ExecutionArgs {
  socket: WebSocket;
  /** The client's name for this subscription. */
  id: string;
}

const MESSAGE_END = Buffer.from('}');

/**
 * Sends a subscription's events itself, because graphql-ws would write the same JSON anew for every
 * socket. The stream that it gives graphql-ws has no results: it only ends, fails or is cancelled.
 */
export async function runSubscription(
  compiled: CompiledOperations,
  args: SubscriptionArgs,
): Promise<AsyncIterableIterator<never> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(source instanceof EventStream)) return source as ExecutionResult;

  const deliveries = source as EventStream<Delivery<unknown>>;
  const answer = answerEvents(compiled, args);
  const messageStart = Buffer.from(`{"id":${JSON.stringify(args.id)},"type":"next","payload":`);
  let isCancelled = false;

  const progress: AsyncIterableIterator<never> = {
    async next() {
      for await (const delivery of deliveries) {
        const payload = await answer(delivery);
        if (isCancelled) break;
        await sendText(args.socket, Buffer.concat([messageStart, payload, MESSAGE_END]));
      }
      return { done: true, value: undefined };
    },
    async return() {
      isCancelled = true;
      await deliveries.return();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]: () => progress,
  };
  return progress;
}
