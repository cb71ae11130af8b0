import { CloseCode } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { credentialsEnded, refreshViewers } from '../../features/accounts/viewers';
import type { Client, Services } from '../../platform/context';
import { LIMITS } from '../../platform/graphql/limits';
import type { Viewer } from '../../platform/viewer';

/** Sockets are also rechecked on a timer, because no event announces that a sign-in has expired. */
const RECHECK_MS = 300_000;

export interface SocketOwner {
  viewer: Viewer | null;
  client: Pick<Client, 'address'>;
}

interface Connection {
  socket: WebSocket;
  viewer: Viewer | null;
  countSubscriptions: () => number;
}

/** This process's open sockets by user (or, for visitors, by address). */
export class SocketRegistry {
  private readonly byOwner = new Map<string, Set<Connection>>();
  private readonly owners = new WeakMap<WebSocket, Set<Connection>>();
  private readonly timer: NodeJS.Timeout;

  constructor(private readonly services: Services) {
    const recheckAll = (): void => void this.recheck([...this.byOwner.keys()]);
    services.broadcasts.on(credentialsEnded, ({ userId }) => void this.recheck([userId]));
    services.broadcasts.onGap(recheckAll);
    this.timer = setInterval(recheckAll, RECHECK_MS);
  }

  /** Registers a socket. Returns false if its owner already has the most sockets allowed. */
  admit(
    { viewer, client }: SocketOwner,
    socket: WebSocket,
    countSubscriptions: () => number,
  ): boolean {
    const owner = viewer?.id ?? client.address;
    const connections = this.byOwner.get(owner) ?? new Set();
    if (connections.size >= LIMITS.sockets) return false;

    const connection = { socket, viewer, countSubscriptions };
    this.byOwner.set(owner, connections.add(connection));
    this.owners.set(socket, connections);
    socket.once('close', () => {
      connections.delete(connection);
      if (connections.size === 0) this.byOwner.delete(owner);
    });
    return true;
  }

  /** How many subscriptions this socket's owner has, on all their sockets. */
  subscriptionsOfOwner(socket: WebSocket): number {
    const connections = [...(this.owners.get(socket) ?? [])];
    return connections.reduce((sum, connection) => sum + connection.countSubscriptions(), 0);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private async recheck(owners: string[]): Promise<void> {
    const connections = owners.flatMap((owner) => [...(this.byOwner.get(owner) ?? [])]);
    const viewers = connections.flatMap(({ viewer }) => viewer ?? []);
    if (viewers.length === 0) return;
    try {
      const current = await refreshViewers(this.services.db, viewers);
      for (const { socket, viewer } of connections) {
        if (viewer && !current.has(viewer.credentialId))
          socket.close(CloseCode.Forbidden, 'Signed out');
      }
    } catch (err) {
      this.services.logger.warn({ err }, 'Could not recheck the sign-ins of open sockets');
    }
  }
}
