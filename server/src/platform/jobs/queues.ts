/** Each queue has its own worker, so that a stall or a backlog in one never delays another. */
export const QUEUES = {
  accountMail: { concurrency: 10, isHeldAfterRestore: false },
  mail: { concurrency: 4, isHeldAfterRestore: true },
  bulkMail: { concurrency: 4, isHeldAfterRestore: true },
  discord: { concurrency: 4, isHeldAfterRestore: true },
  // Release 0.1.0 kept every job here. At start-up, its jobs move to the queue for their kind.
  jobs: { concurrency: 1, isHeldAfterRestore: false },
} as const;

export type QueueName = keyof typeof QUEUES;

export const QUEUE_NAMES = Object.keys(QUEUES) as QueueName[];
export const HELD_QUEUES = QUEUE_NAMES.filter((name) => QUEUES[name].isHeldAfterRestore);
export const FIRST_RELEASE_QUEUE: QueueName = 'jobs';
