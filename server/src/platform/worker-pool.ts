import { Piscina } from 'piscina';
import { Refusal } from './refusal';

/** The queue is limited because waiting tasks hold their input in memory. */
export const MAX_UNFINISHED_TASKS = 64;
const MAX_HEAP_MEGABYTES = 256;
const IDLE_MILLISECONDS = 30_000;

/**
 * Runs a module's exported function on another thread, one task at a time, so that slow computing
 * holds up no request. The thread starts when there is work, and ends when idle. Input and output
 * are copied, so both must be plain data, and a thrown error loses its class. The module should
 * import little, because each new thread loads it.
 *
 *     const pool = new WorkerPool<Sheet, Uint8Array>(require.resolve('./draw-sheet'), 'drawSheet');
 *     const file = await pool.run(sheet);
 */
export class WorkerPool<Input, Output> {
  private threads?: Piscina<Input, Output>;
  private unfinished = 0;
  private lastTask: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly filename: string,
    private readonly exportName: string,
  ) {}

  /** Refuses at once if too many tasks are already waiting. */
  async run(input: Input): Promise<Output> {
    if (this.unfinished >= MAX_UNFINISHED_TASKS)
      throw new Refusal({ code: 'RATE_LIMITED', messageKey: 'siteBusy' });

    const threads = (this.threads ??= new Piscina({
      filename: this.filename,
      name: this.exportName,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MILLISECONDS,
      resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES },
    }));
    // Tasks wait here, because those in Piscina's queue would be stranded if the thread died.
    const task = this.lastTask.then(() => threads.run(input));
    this.unfinished += 1;
    this.lastTask = Promise.allSettled([task]).then(() => (this.unfinished -= 1));
    return task;
  }
}
