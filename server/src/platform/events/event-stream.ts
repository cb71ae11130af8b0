import { limitExceeded, LIMITS } from '../graphql/limits';

type Result<Event> = IteratorResult<Event, undefined>;

/** The queue between an event source and one subscriber. */
export class EventStream<Event> implements AsyncIterableIterator<Event> {
  private readonly queued: Event[] = [];
  private wake: (() => void) | undefined;
  private ended = false;
  private failure: Error | undefined;

  constructor(private readonly onEnd: () => void) {}

  push(event: Event): void {
    if (this.ended) return;
    if (this.queued.length >= LIMITS.unreadEvents) {
      this.dropUnread();
      this.end(limitExceeded('unreadEvents'));
      return;
    }
    this.queued.push(event);
    this.wake?.();
  }

  dropUnread(): void {
    this.queued.length = 0;
  }

  /** Ends the stream. The subscriber still gets the queued events, and then `failure` if given. */
  end(failure?: Error): void {
    if (this.ended) return;
    this.ended = true;
    this.failure = failure;
    this.onEnd();
    this.wake?.();
  }

  async next(): Promise<Result<Event>> {
    while (this.queued.length === 0 && !this.ended) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    const value = this.queued.shift();
    if (value !== undefined) return { done: false, value };
    if (this.failure) throw this.failure;
    return { done: true, value: undefined };
  }

  return(): Promise<Result<Event>> {
    this.dropUnread();
    this.end();
    return Promise.resolve({ done: true, value: undefined });
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}
