import { threadId } from 'node:worker_threads';
import { Refusal } from './refusal';
import { MAX_UNFINISHED_TASKS, WorkerPool } from './worker-pool';

const pool = new WorkerPool(require.resolve('../../test/worker-tasks'), 'perform');

test('a task that throws or runs out of memory fails alone', async () => {
  const [threw, filled, next] = await Promise.allSettled(
    ['throw', 'fill the heap', 'name the thread'].map((task) => pool.run(task)),
  );
  expect(threw).toMatchObject({ reason: { message: 'The task failed' } });
  expect(filled).toMatchObject({ reason: { code: 'ERR_WORKER_OUT_OF_MEMORY' } });
  expect(next).toEqual({ status: 'fulfilled', value: expect.any(Number) });
  expect(next).not.toMatchObject({ value: threadId });
});

test('tasks past the queue are refused, and the rest are served', async () => {
  const tasks = Array.from({ length: 2 * MAX_UNFINISHED_TASKS }, () => pool.run('name the thread'));
  const outcomes = await Promise.allSettled(tasks);
  const served = outcomes.filter(({ status }) => status === 'fulfilled');
  expect(served).toHaveLength(MAX_UNFINISHED_TASKS);
  expect(outcomes.at(-1)).toEqual({ status: 'rejected', reason: expect.any(Refusal) });
});
