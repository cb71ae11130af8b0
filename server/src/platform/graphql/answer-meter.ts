import { setImmediate as nextTurn } from 'node:timers/promises';
import { GraphQLError } from 'graphql';
import { isLongerThan } from './json-bytes';
import { limitExceeded, LIMITS } from './limits';
import type { MemberWeight } from './member-weight';

/** A few milliseconds of work, and more than any ordinary page needs. */
const WORK_PER_TURN = 3000;

/** A property, so that a copy of the context has the same meter. */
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
 * Follows one answer as it is built. An operation's cost is only an estimate, because lengths
 * depend on what is stored. This counts the real ones, so no field has to declare anything.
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
   * Counts a list's members, and gives what GraphQL should go on with. In a long answer they are
   * promises for later turns of the event loop, so that other requests run in between.
   */
  admit(members: readonly unknown[], weight: MemberWeight): readonly unknown[] {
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
   * Runs a read after the answer's earlier ones, unless the answer is too large by then. Another
   * request therefore waits for at most one of them.
   */
  queue(read: () => unknown): Promise<unknown> {
    // The embedded database never yields by itself, so a turn is left between two reads.
    const turn = this.lastRead?.then(() => nextTurn());
    const result = Promise.resolve(turn).then(() => {
      if (this.isOverLimit) throw limitExceeded(this.limit);
      return read();
    });
    this.lastRead = result.catch(() => undefined);
    return result;
  }

  /**
   * The error to send in place of a finished answer that is too large. Until it is written out,
   * a text that an answer repeats is in memory only once.
   */
  async refusalOf(data: unknown, { isMutation = false } = {}): Promise<GraphQLError | undefined> {
    if (!this.isOverLimit && !(await isLongerThan(data, LIMITS[this.limit]))) return undefined;
    const { message, extensions } = limitExceeded(this.limit);
    const advice = isMutation ? 'The mutation did run, so do not repeat it.' : 'Ask for less.';
    return new GraphQLError(`${message} ${advice}`, { extensions });
  }
}
