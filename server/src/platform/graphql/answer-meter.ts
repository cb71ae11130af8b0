import { setImmediate as nextTurn } from 'node:timers/promises';
import { GraphQLError } from 'graphql';
import { isLongerThan } from './json-bytes';
import { limitExceeded, LIMITS } from './limits';
import type { ListItemWeight } from './list-item-weight';

/**
 * The work allowed in one turn of the event loop. It takes a few milliseconds, and is more than any
 * ordinary page needs.
 */
const WORK_PER_TURN = 3000;

/** The meter is stored on the context under this key, so that copies of the context share it. */
const METER = Symbol('meter');

/** Gives an operation, or one event of a subscription, a meter of its own. */
export function startMeter(context: object): AnswerMeter {
  const meter = new AnswerMeter();
  Object.assign(context, { [METER]: meter });
  return meter;
}

export function meterOf(context: object | undefined): AnswerMeter | undefined {
  return (context as { [METER]?: AnswerMeter } | undefined)?.[METER];
}

/**
 * Measures one response while it is built, and stops it if it grows too large. The cost checked
 * beforehand is only an estimate, because the real lengths of lists depend on what is stored.
 */
export class AnswerMeter {
  private limit: 'answerBytes' | 'catalogAnswerBytes' = 'answerBytes';
  private bytes = 0;
  private workInTurn = 0;
  private turn: Promise<unknown> | undefined;
  private lastRead: Promise<unknown> | undefined;

  get isOverLimit(): boolean {
    return this.bytes > LIMITS[this.limit];
  }

  makeRoomForCatalog(): void {
    this.limit = 'catalogAnswerBytes';
  }

  /**
   * Counts a list's items, and returns the list that GraphQL should continue with. In a long
   * response, items become promises for later turns of the event loop, so other requests can run.
   */
  admit(members: readonly unknown[], weight: ListItemWeight): readonly unknown[] {
    for (const member of members) this.bytes += weight.bytesOf(member);
    if (this.isOverLimit) return [];

    return members.map((member) => {
      this.workInTurn += weight.work;
      if (this.workInTurn > WORK_PER_TURN) {
        this.workInTurn = weight.work;
        this.turn = Promise.resolve(this.turn).then(() => nextTurn());
      }
      return this.turn ? this.turn.then(() => member) : member;
    });
  }

  /**
   * Runs a read after this response's earlier reads, unless the response is too large by then.
   * Reading one at a time means that another request waits for at most one of them.
   */
  queue(read: () => unknown): Promise<unknown> {
    // The embedded database never yields to the event loop, so yield between two reads.
    const turn = this.lastRead?.then(() => nextTurn());
    const result = Promise.resolve(turn).then(() => {
      if (this.isOverLimit) throw limitExceeded(this.limit);
      return read();
    });
    this.lastRead = result.catch(() => undefined);
    return result;
  }

  /**
   * Returns the error to send instead of a finished response that is too large. Call it before
   * serializing, while a string that the response repeats is still in memory only once.
   */
  async refusalOf(data: unknown, { isMutation = false } = {}): Promise<GraphQLError | undefined> {
    if (!this.isOverLimit && !(await isLongerThan(data, LIMITS[this.limit]))) return undefined;
    const { message, extensions } = limitExceeded(this.limit);
    const advice = isMutation ? 'The mutation did run, so do not repeat it.' : 'Ask for less.';
    return new GraphQLError(`${message} ${advice}`, { extensions });
  }
}
