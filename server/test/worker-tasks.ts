import { threadId } from 'node:worker_threads';

type Task = 'name the thread' | 'throw' | 'fill the heap';

/** What the worker pool's test runs on another thread. */
export function perform(task: Task): number {
  if (task === 'throw') throw new Error('The task failed');
  const kept: number[][] = [];
  while (task === 'fill the heap') kept.push(new Array<number>(50_000).fill(0));
  return threadId;
}
