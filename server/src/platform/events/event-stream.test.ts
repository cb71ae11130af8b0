import { EventStream } from './event-stream';

test('what was queued is still delivered after the end', async () => {
  const stream = new EventStream<number>(() => undefined);
  stream.push(1);
  stream.end();
  stream.push(2);
  expect([await stream.next(), await stream.next()]).toEqual([
    { done: false, value: 1 },
    { done: true },
  ]);
});

test('unsubscribing releases a waiting reader and the source', async () => {
  const onEnd = jest.fn();
  const stream = new EventStream<number>(onEnd);
  const waiting = stream.next();
  await stream.return();
  expect(await waiting).toEqual({ done: true });
  expect(onEnd).toHaveBeenCalledTimes(1);
});

test('a subscriber that stops reading is dropped, not buffered for', async () => {
  const stream = new EventStream<number>(() => undefined);
  for (let event = 0; event <= 200; event += 1) stream.push(event);
  await expect(stream.next()).rejects.toThrow('at most 200 unread events');
});
