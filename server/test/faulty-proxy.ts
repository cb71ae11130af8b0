import { once } from 'node:events';
import net, { type AddressInfo, type Socket } from 'node:net';
import { TLSSocket, type SecureContextOptions } from 'node:tls';

/** A loopback TCP proxy between the site and PostgreSQL, which can simulate network failures. */
export class FaultyProxy {
  private readonly server = net.createServer({ allowHalfOpen: true }, (socket) =>
    this.accept(socket),
  );
  private readonly sockets = new Set<Socket>();
  private readonly cutOff = new WeakSet<Socket>();
  private isHanging = false;

  private constructor(
    private readonly target: URL,
    private readonly certificate?: SecureContextOptions,
  ) {}

  /** If a certificate is given, the proxy accepts only TLS connections. */
  static async start(
    databaseUrl: string,
    certificate?: SecureContextOptions,
  ): Promise<FaultyProxy> {
    const proxy = new FaultyProxy(new URL(databaseUrl), certificate);
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  get url(): string {
    const url = new URL(this.target);
    url.host = `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return url.href;
  }

  /** The open connections fall silent for good, as when a firewall forgets them. */
  cutOpenConnections(): void {
    for (const socket of this.sockets) this.cutOff.add(socket);
  }

  /** Silences the open connections, and accepts new ones without ever answering them. */
  hang(): void {
    this.isHanging = true;
    this.cutOpenConnections();
  }

  recover(): void {
    this.isHanging = false;
  }

  async stop(): Promise<void> {
    for (const socket of this.sockets) socket.destroy();
    await once(this.server.close(), 'close');
  }

  private accept(client: Socket): void {
    this.track(client);
    if (this.isHanging) return;
    if (!this.certificate) return this.join(client);
    // A PostgreSQL client asks for TLS in its first message, and the reply "S" accepts.
    client.once('data', () => {
      client.write('S');
      this.join(this.track(new TLSSocket(client, { isServer: true, ...this.certificate })));
    });
  }

  private join(client: Socket): void {
    const server = this.track(net.connect(Number(this.target.port || 5432), this.target.hostname));
    this.pass(client, server);
    this.pass(server, client);
  }

  private pass(from: Socket, to: Socket): void {
    from.on('data', (bytes: Buffer) => this.cutOff.has(from) || to.write(bytes));
    from.on('end', () => this.cutOff.has(from) || to.end());
  }

  private track(socket: Socket): Socket {
    this.sockets.add(socket.setNoDelay());
    return socket.on('error', () => socket.destroy());
  }
}
