import type { SignedInContext } from '../../platform/context';
import { defineFeed, type Delivery } from '../../platform/events/live-feed';
import { Refusal } from '../../platform/refusal';
import { refreshViewers } from '../accounts/viewers';
import {
  findPoll,
  isAllowed,
  loadPoll,
  POLL_NOT_FOUND,
  pollChanges,
  type FullPoll,
} from './read-polls';

const subscribe = defineFeed<unknown, FullPoll>({
  refreshViewers,
  keepsOnlyLatest: true,
  listen: (broadcasts, report) =>
    broadcasts.on(pollChanges, (change) => report(change.pollId, change)),
  async prepare(context, id) {
    const poll = await loadPoll(context, id);
    return (viewer) => (poll && isAllowed(poll, viewer.id) ? { event: poll } : { isOver: true });
  },
});

export async function watchPoll(
  context: SignedInContext,
  id: string,
): Promise<AsyncIterable<Delivery<FullPoll>>> {
  if (!(await findPoll(context, id))) throw new Refusal(POLL_NOT_FOUND);
  return subscribe(context, id);
}
