import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../context';
import { OperatorError } from '../operator-error';
import { Topic } from './broadcasts';

const ATTEMPTS = 10;
const WAIT_MS = 1000;

const probes = new Topic<null>('probe');

/** A transaction pooler accepts LISTEN and then delivers nothing, which nobody would notice. */
export async function assertBroadcastsArrive({ db, broadcasts }: Services): Promise<void> {
  const arrival = new Promise<boolean>((resolve) => broadcasts.on(probes, () => resolve(true)));
  for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
    await probes.publish(db.manager, null);
    if (await Promise.race([arrival, sleep(WAIT_MS, false)])) return;
  }
  throw new OperatorError(
    'The database in DATABASE_URL delivers no notifications, which live updates need; ' +
      "use its direct address, or a pooler's session mode.",
  );
}
