import { GraphQLError } from 'graphql';
import type { DataSource } from 'typeorm';
import type { Services, SignedInContext } from '../../platform/context';
import type { Broadcasts } from '../../platform/events/broadcasts';
import { EventStream } from '../../platform/events/event-stream';
import { Loaders } from '../../platform/loaders';
import { Refusal } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import { loadUser } from '../accounts/user.loaders';
import { refreshViewers } from '../accounts/viewers';
import { findGameSession } from './find-game-sessions';
import { loadSeatedSession } from './game-session.loaders';
import { canSee, SESSION_NOT_FOUND } from './game-session.policy';
import { rosterChanges, type RosterChange } from './roster-changes';
import type { RosterEvent } from './roster.type';

/** An event, with the fresh viewer and loaders that its fields must be resolved with. */
export interface Delivery {
  event: RosterEvent;
  viewer: Viewer;
  loaders: Loaders;
}

interface Subscriber {
  viewer: Viewer;
  stream: EventStream<Delivery>;
  /** False until its first snapshot, which must come before any other event. */
  hasSnapshot: boolean;
}

interface Audience {
  subscribers: Set<Subscriber>;
  /** Deliveries are chained, so that an older roster never overtakes a newer one. */
  lastDelivery: Promise<void>;
}

/** A roster that cannot hear of changes must not look live. */
function unavailable(): GraphQLError {
  return new GraphQLError('Live updates are unavailable. Subscribe again shortly.', {
    extensions: { code: 'UNAVAILABLE' },
  });
}

const feeds = new WeakMap<Broadcasts, RosterFeed>();

/** The one feed of the server that these services belong to, started on first use. */
export function rosterFeedOf({ db, broadcasts }: Services): RosterFeed {
  const feed = feeds.get(broadcasts) ?? new RosterFeed(db, broadcasts);
  feeds.set(broadcasts, feed);
  return feed;
}

/** A server's roster subscribers. An event costs the same SQL for one of them as for many. */
class RosterFeed {
  private readonly audiences = new Map<string, Audience>();

  constructor(
    private readonly db: DataSource,
    broadcasts: Broadcasts,
  ) {
    broadcasts.on(rosterChanges, (change) => {
      this.enqueue(change, (subscriber) => subscriber.hasSnapshot);
    });
    broadcasts.onOutage(() => {
      const everyone = [...this.audiences.values()].flatMap(({ subscribers }) => [...subscribers]);
      for (const { stream } of everyone) stream.end(unavailable());
    });
    broadcasts.onGap(() => {
      for (const gameSessionId of this.audiences.keys()) {
        this.enqueue({ gameSessionId, kind: 'SNAPSHOT' }, () => true);
      }
    });
  }

  async subscribe(context: SignedInContext, gameSessionId: string): Promise<EventStream<Delivery>> {
    if (!(await findGameSession(context, gameSessionId))) throw new Refusal(SESSION_NOT_FOUND);
    if (context.broadcasts.isDown) throw unavailable();

    const audience = this.audiences.get(gameSessionId) ?? {
      subscribers: new Set(),
      lastDelivery: Promise.resolve(),
    };
    const stream = new EventStream<Delivery>(() => {
      audience.subscribers.delete(subscriber);
      if (audience.subscribers.size === 0) this.audiences.delete(gameSessionId);
    });
    const subscriber: Subscriber = { viewer: context.viewer, stream, hasSnapshot: false };
    audience.subscribers.add(subscriber);
    this.audiences.set(gameSessionId, audience);

    this.enqueue({ gameSessionId, kind: 'SNAPSHOT' }, (waiting) => !waiting.hasSnapshot);
    return stream;
  }

  private enqueue(change: RosterChange, isRecipient: (subscriber: Subscriber) => boolean): void {
    const audience = this.audiences.get(change.gameSessionId);
    if (!audience) return;
    audience.lastDelivery = audience.lastDelivery.then(async () => {
      const recipients = [...audience.subscribers].filter(isRecipient);
      try {
        if (recipients.length > 0) await this.deliver(change, recipients);
      } catch (error) {
        // Better to fail, so that clients subscribe again, than to leave a stale roster as live.
        for (const { stream } of recipients) stream.end(error as Error);
      }
    });
  }

  private async deliver(change: RosterChange, recipients: Subscriber[]): Promise<void> {
    const { db } = this;
    const loaders = new Loaders(db);
    const [gameSession, player, viewers] = await Promise.all([
      loadSeatedSession({ loaders }, change.gameSessionId),
      change.playerId ? loadUser({ loaders }, change.playerId) : null,
      refreshViewers(
        db,
        recipients.map(({ viewer }) => viewer),
      ),
    ]);
    const event: RosterEvent = gameSession
      ? { kind: change.kind, player, gameSession }
      : { kind: 'DELETED', player: null, gameSession: null };

    for (const subscriber of recipients) {
      const viewer = viewers.get(subscriber.viewer.credentialId);
      const mayHear = viewer && (!gameSession || canSee(gameSession, viewer));
      if (mayHear) subscriber.stream.push({ event, viewer, loaders });
      if (!mayHear || !gameSession) subscriber.stream.end();
      subscriber.hasSnapshot = true;
    }
  }
}
