// The runner has no time limit of its own, so a test that awaits a lost event would never end.
import { addEventHandler } from 'jest-circus';

const DEFAULT_LIMIT_MS = 180_000;

// A test may replace the global timers with fake ones.
const { setTimeout, clearTimeout } = globalThis;

function withTimeLimit(work: () => unknown, limit = DEFAULT_LIMIT_MS): () => Promise<unknown> {
  return () => {
    let timer: NodeJS.Timeout;
    const timeUp = new Promise((_resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`It took more than ${limit} ms.`)), limit);
    });
    return Promise.race([Promise.resolve().then(work), timeUp]).finally(() => clearTimeout(timer));
  };
}

addEventHandler((event, { currentDescribeBlock: { children, hooks } }) => {
  if (event.name !== 'add_test' && event.name !== 'add_hook') return;
  const added = event.name === 'add_test' ? children.at(-1) : hooks.at(-1);
  Object.assign(added ?? {}, { fn: withTimeLimit(event.fn as () => unknown, event.timeout) });
});
