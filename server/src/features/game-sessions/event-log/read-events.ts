import type { DataSource, SelectQueryBuilder } from 'typeorm';
import { SESSION_EVENT_DAYS } from '../../../../../rules/limits';
import type { SignedInContext } from '../../../platform/context';
import { defineFeed, type Delivery } from '../../../platform/events/live-feed';
import { isUuid } from '../../../platform/ids';
import { Loaders } from '../../../platform/loaders';
import { countOf, pageSizeOf, type Page, type PageRequest } from '../../../platform/pagination';
import { invalid, Refusal } from '../../../platform/refusal';
import { isAdmin, type Viewer } from '../../../platform/viewer';
import { refreshViewers } from '../../accounts/viewers';
import { viewerCan } from '../access/role-conditions';
import { GameSessionEntity } from '../records/game-session.entity';
import { PRIVATE_KINDS } from './event-kinds';
import { eventsLogged, placeEvents } from './log-events';
import { LoggedEventEntity } from './logged-event.entity';

/** A subscriber's access is judged again for each batch. */
const BATCH_SIZE = 20;

const IS_KEPT = `event.created_at > now() - interval '${SESSION_EVENT_DAYS} days'`;

/** Returns the place that a cursor stands for, or null for the start of the log. */
async function positionOf(
  db: DataSource,
  cursor: string | null | undefined,
): Promise<string | null> {
  if (!cursor) return null;
  if (!isUuid(cursor)) throw invalid('after', 'invalid');
  const [found] = await db.query<{ position: string }[]>(
    `SELECT position::text FROM game_session_events event
     WHERE id = $1 AND position IS NOT NULL AND ${IS_KEPT}`,
    [cursor],
  );
  if (found) return found.position;
  const params = { days: SESSION_EVENT_DAYS };
  throw new Refusal({
    code: 'CURSOR_EXPIRED',
    field: 'after',
    messageKey: 'cursorExpired',
    params,
  });
}

/** Like `viewerCan`, but for a deleted session it goes by how things stood at the deletion. */
function viewerCanOrCould(viewer: Viewer, capability: 'see' | 'edit'): string {
  if (isAdmin(viewer)) return 'true';
  const wasPublic = capability === 'see' ? "CAST(last_access ->> 'isPublic' AS boolean)" : 'false';
  return `CASE WHEN game.id IS NOT NULL THEN ${viewerCan(viewer, capability)} ELSE EXISTS (
    SELECT FROM game_session_events deletion
    WHERE deletion.game_session_id = event.game_session_id AND deletion.kind = 'DELETED'
      AND (${wasPublic} OR last_access -> '${capability}' ? :viewerIdAsText)
  ) END`;
}

function selectVisible(
  db: DataSource,
  viewer: Viewer,
  position: string | null,
): SelectQueryBuilder<LoggedEventEntity> {
  return db
    .createQueryBuilder(LoggedEventEntity, 'event')
    .leftJoin(GameSessionEntity, 'game', 'game.id = event.game_session_id')
    .where(position ? 'event.position > :position' : `event.position IS NOT NULL AND ${IS_KEPT}`)
    .andWhere(viewerCanOrCould(viewer, 'see'))
    .andWhere(
      `(event.kind <> ALL(:privateKinds) OR event.player_id = :viewerId OR ${viewerCanOrCould(viewer, 'edit')})`,
    )
    .setParameters({
      position,
      privateKinds: PRIVATE_KINDS,
      viewerId: viewer.id,
      viewerIdAsText: viewer.id,
    })
    .orderBy('event.position');
}

export async function listEvents(
  { db, viewer }: SignedInContext,
  request: PageRequest,
): Promise<Page<LoggedEventEntity>> {
  const size = pageSizeOf(request);
  const position = await positionOf(db, request.after);
  await placeEvents(db);
  const rows = await selectVisible(db, viewer, position)
    .limit(size + 1)
    .getMany();
  const nodes = rows.slice(0, size);
  // An empty page gives its cursor back, so that a bot which polls never loses its place.
  const endCursor = nodes.at(-1)?.id ?? request.after ?? null;
  return {
    nodes,
    pageInfo: { hasNextPage: rows.length > size, endCursor },
    count: (upTo) =>
      countOf(db, selectVisible(db, viewer, null).select('1').limit(upTo).getQueryAndParameters()),
  };
}

/** Tells subscribers that there may be more to read. It never reaches a client. */
const subscribeToWakeUps = defineFeed<true, true>({
  keepsOnlyLatest: true,
  refreshViewers,
  listen: (broadcasts, report) => broadcasts.on(eventsLogged, () => report('log', true)),
  async prepare({ db }) {
    await placeEvents(db);
    return () => ({ event: true });
  },
});

async function* readOnEachWakeUp(
  { db, viewer: subscriber }: SignedInContext,
  start: string | null,
  wakeUps: AsyncIterable<unknown>,
): AsyncGenerator<Delivery<LoggedEventEntity>, undefined> {
  let position = start;
  for await (const _wakeUp of wakeUps) {
    let events: LoggedEventEntity[];
    do {
      const viewer = (await refreshViewers(db, [subscriber])).get(subscriber.credentialId);
      if (!viewer) return;
      events = await selectVisible(db, viewer, position).limit(BATCH_SIZE).getMany();
      position = events.at(-1)?.position ?? position;
      const loaders = new Loaders(db);
      for (const event of events) yield { event, viewer, loaders };
    } while (events.length === BATCH_SIZE);
  }
}

/** Reads the log only as fast as the subscriber does, so a long backlog needs no memory. */
export async function watchEvents(
  context: SignedInContext,
  after: string | null | undefined,
): Promise<AsyncIterableIterator<Delivery<LoggedEventEntity>>> {
  const start = await positionOf(context.db, after);
  const wakeUps = subscribeToWakeUps(context, 'log');
  const events = readOnEachWakeUp(context, start, wakeUps);
  const stream: AsyncIterableIterator<Delivery<LoggedEventEntity>> = {
    next: () => events.next(),
    // A generator cannot be stopped while it waits, so what it waits for is ended first.
    async return() {
      await wakeUps.return();
      return events.return(undefined);
    },
    [Symbol.asyncIterator]: () => stream,
  };
  return stream;
}
