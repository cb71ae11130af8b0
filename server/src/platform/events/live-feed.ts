import { GraphQLError } from 'graphql';
import type { DataSource } from 'typeorm';
import type { Services, SignedInContext } from '../context';
import { Loaders } from '../loaders';
import type { Viewer } from '../viewer';
import type { Broadcasts } from './broadcasts';
import { EventStream } from './event-stream';

/** An event, with the fresh viewer and loaders that its fields must be resolved with. */
export interface Delivery<Event> {
  event: Event;
  viewer: Viewer;
  loaders: Loaders;
}

/** What one subscriber gets after a change: an event, the end of the stream, both or neither. */
export interface FeedUpdate<Event> {
  event?: Event;
  isOver?: boolean;
}

export interface FeedDefinition<Change, Event> {
  /** Calls `report` for each change. `key` is the id of the record that changed. */
  listen(broadcasts: Broadcasts, report: (key: string, change: Change) => void): void;
  /**
   * Loads the data for a change once for all subscribers to `key`, and returns a function that
   * decides what each viewer gets. A null `change` asks for a snapshot of the current state.
   */
  prepare(
    context: { db: DataSource; loaders: Loaders },
    key: string,
    change: Change | null,
  ): Promise<(viewer: Viewer) => FeedUpdate<Event>>;
  /** Drops a subscriber's unread event when the next comes, for events that replace each other. */
  keepsOnlyLatest?: boolean;
  /** Reloads the viewers, keyed by credential id. A viewer who is missing is unsubscribed. */
  refreshViewers(db: DataSource, viewers: Viewer[]): Promise<Map<string, Viewer>>;
}

export interface SubscriberOptions<Event> {
  /** Changes or drops each of this subscriber's events. */
  filter?: (event: Event) => Event | null;
  /** Runs once, however the subscription ends, and also if it cannot begin. */
  onEnd?: () => void;
}

interface Subscriber<Event> extends SubscriberOptions<Event> {
  viewer: Viewer;
  stream: EventStream<Delivery<Event>>;
  /** False until its first snapshot, which must come before any other event. */
  hasSnapshot: boolean;
}

interface Audience<Event> {
  subscribers: Set<Subscriber<Event>>;
  /** Deliveries are chained, so that an older state never overtakes a newer one. */
  lastDelivery: Promise<void>;
}

/** Subscriptions fail during an outage, so that a page that gets no updates does not look live. */
function unavailable(): GraphQLError {
  return new GraphQLError('Live updates are unavailable. Subscribe again shortly.', {
    extensions: { code: 'UNAVAILABLE' },
  });
}

/** Returns the function that subscribes to a feed. Each server starts the feed on first use. */
export function defineFeed<Change, Event>(
  definition: FeedDefinition<Change, Event>,
): (
  context: SignedInContext,
  key: string,
  options?: SubscriberOptions<Event>,
) => EventStream<Delivery<Event>> {
  const feeds = new WeakMap<Broadcasts, LiveFeed<Change, Event>>();
  return (context, key, options = {}) => {
    if (context.broadcasts.isDown) {
      options.onEnd?.();
      throw unavailable();
    }
    const feed = feeds.get(context.broadcasts) ?? new LiveFeed(definition, context);
    feeds.set(context.broadcasts, feed);
    return feed.subscribe(context.viewer, key, options);
  };
}

/** One server's subscribers to a feed. An event takes the same SQL for many of them as for one. */
class LiveFeed<Change, Event> {
  private readonly audiences = new Map<string, Audience<Event>>();
  private readonly db: DataSource;

  constructor(
    private readonly definition: FeedDefinition<Change, Event>,
    { db, broadcasts }: Services,
  ) {
    this.db = db;
    definition.listen(broadcasts, (key, change) => {
      this.enqueue(key, change, (subscriber) => subscriber.hasSnapshot);
    });
    broadcasts.onOutage(() => {
      const everyone = [...this.audiences.values()].flatMap(({ subscribers }) => [...subscribers]);
      for (const { stream } of everyone) stream.end(unavailable());
    });
    broadcasts.onGap(() => {
      for (const key of this.audiences.keys()) this.enqueue(key, null, () => true);
    });
  }

  subscribe(
    viewer: Viewer,
    key: string,
    options: SubscriberOptions<Event>,
  ): EventStream<Delivery<Event>> {
    const audience = this.audiences.get(key) ?? {
      subscribers: new Set(),
      lastDelivery: Promise.resolve(),
    };
    const stream = new EventStream<Delivery<Event>>(() => {
      audience.subscribers.delete(subscriber);
      if (audience.subscribers.size === 0) this.audiences.delete(key);
      options.onEnd?.();
    });
    const subscriber: Subscriber<Event> = { ...options, viewer, stream, hasSnapshot: false };
    audience.subscribers.add(subscriber);
    this.audiences.set(key, audience);

    this.enqueue(key, null, (waiting) => !waiting.hasSnapshot);
    return stream;
  }

  private enqueue(
    key: string,
    change: Change | null,
    isRecipient: (subscriber: Subscriber<Event>) => boolean,
  ): void {
    const audience = this.audiences.get(key);
    if (!audience) return;
    audience.lastDelivery = audience.lastDelivery.then(async () => {
      const recipients = [...audience.subscribers].filter(isRecipient);
      try {
        if (recipients.length > 0) await this.deliver(key, change, recipients);
      } catch (error) {
        // Fail the streams so that clients subscribe again, rather than leave their pages stale.
        for (const { stream } of recipients) stream.end(error as Error);
      }
    });
  }

  private async deliver(
    key: string,
    change: Change | null,
    recipients: Subscriber<Event>[],
  ): Promise<void> {
    const { db, definition } = this;
    const loaders = new Loaders(db);
    const [updateFor, viewers] = await Promise.all([
      definition.prepare({ db, loaders }, key, change),
      definition.refreshViewers(
        db,
        recipients.map(({ viewer }) => viewer),
      ),
    ]);

    for (const subscriber of recipients) {
      const viewer = viewers.get(subscriber.viewer.credentialId);
      const { event, isOver }: FeedUpdate<Event> = viewer ? updateFor(viewer) : { isOver: true };

      if (definition.keepsOnlyLatest) subscriber.stream.dropUnread();
      const news = event && subscriber.filter ? subscriber.filter(event) : event;
      if (viewer && news) subscriber.stream.push({ event: news, viewer, loaders });
      if (isOver) subscriber.stream.end();
      subscriber.hasSnapshot = true;
    }
  }
}
